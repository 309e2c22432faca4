package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.grid.Caves;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.EventKind;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Danger;
import wumpus.grid.coach.Hint;
import wumpus.grid.coach.Review;
import wumpus.grid.coach.Risk;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.coach.proof.Clue;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.coach.proof.Step;
import wumpus.grid.coach.proof.Thing;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.HintText;
import wumpus.grid.terminal.words.ProofText;
import wumpus.grid.terminal.words.RoomNames;

/** What must hold for every hint and every review, in games with misses and flights. */
class HintPropertiesTest {
    private static final int GAMES = 2_000;
    private static final List<Hint> HINTS = new ArrayList<>();
    private static final List<Journal> GAMES_PLAYED = new ArrayList<>();

    @BeforeAll
    static void play() {
        for (int seed = 0; seed < GAMES; seed++) {
            Game game = Deal.of(4 + seed % 4, seed).start();
            game.play(Caves.wanderer(seed), seed % 9);
            Coach coach = new Coach();
            while (!game.journal().isOver()) {
                Hint hint = coach.quickHint(game.journal());
                if (hint.proof().isEmpty() || hint.proof().get().steps().size() > 1 || seed < 200) {
                    HINTS.add(hint);
                }
                game.apply(hint.advice().action());
            }
            GAMES_PLAYED.add(game.journal());
        }
        assertThat(HINTS)
                .anyMatch(hint ->
                        hint.proof().isPresent() && hint.proof().get().wumpus() == Thing.WUMPUS_AFTER_TWO_MISSES);
        assertThat(HINTS)
                .anyMatch(hint ->
                        clues(hint).anyMatch(clue -> clue.kind() == Clue.Kind.MET && clue.thing() == Thing.BATS));
    }

    @Test
    void theProofCoversTheFirstRoomOnTheWayThatIsNotObviouslySafe() {
        for (Hint hint : HINTS) {
            Journal journal = hint.belief().journal();
            Visits visits = Visits.of(journal);
            if (!hint.way().isEmpty()) {
                assertThat(hint.way().get(0))
                        .isEqualTo(journal.room().step(hint.advice().action().direction()));
            }
            hint.way().stream()
                    .filter(room -> !visits.isObviouslySafe(room))
                    .findFirst()
                    .ifPresent(room -> {
                        assertThat(hint.proof().orElseThrow().room()).isEqualTo(room);
                        assertThat(hint.proof().orElseThrow().shot()).isEmpty();
                    });
        }
    }

    @Test
    void aHintNamesItsGoalFirstAndClaimsOnlyWhatItsProofShows() {
        for (Hint hint : HINTS) {
            String instruction = new HintText(hint, RoomNames.IN_FULL).instruction();
            String why = String.join(" ", new HintText(hint, RoomNames.IN_FULL).why());
            if (!hint.isGamble()) {
                assertThat(instruction)
                        .startsWith("To ")
                        .contains(", " + hint.advice().action() + ".");
                assertThat(instruction.contains("sure shot") || instruction.contains("kill"))
                        .isEqualTo(why.endsWith("must hit."));
            }
            if (instruction.contains("gold")) {
                assertThat(why).containsIgnoringCase("the gold is");
                assertThat(Odds.isCertain(hint.belief()
                                .at(hint.proof().orElseThrow().room())
                                .gold()))
                        .isTrue();
            }
        }
    }

    @Test
    void everyCitedClueIsDrawnInItsRoomWhileTheNudgeOrTheProofShows() {
        for (Hint hint : HINTS) {
            List<Clue> sensed =
                    clues(hint).filter(clue -> clue.kind() == Clue.Kind.SENSED).toList();
            if (sensed.isEmpty()) {
                continue;
            }
            for (View view : new HintText(hint, RoomNames.IN_FULL).hasCluesToShow()
                    ? List.of(answer(hint), Overlays.nudge(plain(hint), hint))
                    : List.of(answer(hint))) {
                Map<Position, String> drawn = drawnRooms(view);
                for (Clue clue : sensed) {
                    boolean old = clue.thing().percept() == Percept.STENCH
                            && clue.thing() != hint.proof().orElseThrow().wumpus();
                    if (drawn.containsKey(clue.at())) {
                        assertThat(drawn.get(clue.at()))
                                .contains(
                                        old
                                                ? "?"
                                                : ""
                                                        + Sign.of(
                                                                        Sign.Kind.WARNING,
                                                                        clue.thing()
                                                                                .percept())
                                                                .glyph());
                    }
                }
            }
        }
    }

    @Test
    void withNoMissAllThatAProofCouldCiteIsOnTheMapBeforeAHint() {
        int kills = 0;
        for (int seed = 0; seed < 400; seed++) {
            Journal journal = Deal.of(4 + seed % 7, seed)
                    .start()
                    .play(new Planner(), 1_000)
                    .before();
            List<Observation> turns = Caves.observations(journal);
            if (turns.stream().anyMatch(turn -> turn.news() == News.MISSED)) {
                continue;
            }
            ScreenState state = new ScreenState(Caves.open(journal));
            if (seed % 2 == 0) {
                state.toggleCandidates();
            }
            Map<Position, String> drawn = drawnRooms(state.view());
            // A large cave may scroll.
            BiConsumer<Position, String> check =
                    (room, sign) -> assertThat(drawn.getOrDefault(room, sign)).contains(sign);

            for (Journal page : journal.from(0)) {
                Observation turn = page.now();
                turn.percepts()
                        .list()
                        .forEach(percept -> check.accept(
                                turn.room(), Sign.of(Sign.Kind.WARNING, percept).glyph()));
                if (turn.news() == News.HIT) {
                    check.accept(
                            Deal.of(journal.size(), seed)
                                    .layout()
                                    .rooms(EventKind.WUMPUS)
                                    .get(0),
                            "w");
                    kills++;
                } else if (turn.news() == News.TOOK_GOLD) {
                    assertThat(drawn.getOrDefault(turn.room(), "G")).containsPattern("G|gold");
                }
            }
        }
        assertThat(kills).isGreaterThan(100);
    }

    @Test
    void everyCountingIsDrawnWithEachSourceOfEachClueUnderItsStepsNumber() {
        Set<Clue.Kind> kinds = new HashSet<>();
        for (Hint hint : HINTS) {
            for (Step step :
                    steps(hint).filter(one -> one.kind() == Step.Kind.COUNTED).toList()) {
                step.clues().forEach(clue -> kinds.add(clue.kind()));
                Map<Position, String> drawn = drawnRooms(answer(hint));
                for (int i = 0; i < step.clues().size(); i++) {
                    Percept percept = step.things().get(0).percept();
                    assertThat(step.groups().get(i))
                            .doesNotContainAnyElementsOf(step.rooms())
                            .containsAll(step.clues().get(i).sources().stream()
                                    .filter(room -> hint.belief().at(room).of(percept) > 0)
                                    .toList())
                            .allMatch(room -> drawn.getOrDefault(room, "1").matches(".*(\\d|ok).*"));
                }
            }
        }
        assertThat(kinds).contains(Clue.Kind.SENSED, Clue.Kind.MET);
    }

    @Test
    void aProofOfAShotDrawsTheWumpusInEachRoomWhereItCanBe() {
        Set<String> signs = new HashSet<>();
        for (Hint hint : HINTS) {
            List<Position> targets = hint.proof().map(Proof::targets).orElse(List.of());
            if (!targets.isEmpty()) {
                assertThat(targets)
                        .containsAll(Position.all(hint.belief().journal().size()).stream()
                                .filter(room -> hint.belief().at(room).wumpus() > 0)
                                .toList());
                String sign = targets.size() == 1 ? "W" : "w";
                Map<Position, String> drawn = drawnRooms(answer(hint));
                assertThat(targets)
                        .allMatch(room -> drawn.getOrDefault(room, sign).contains(sign));
                signs.add(sign);
            }
        }
        assertThat(signs).containsExactlyInAnyOrder("W", "w");
    }

    @Test
    void theScreenNamesADirectionOnlyWhenTheGoalIsNextDoor() {
        for (Hint hint : HINTS) {
            if (!hint.isGamble() && !hint.way().isEmpty()) {
                Position goal = hint.advice().purpose() == Advice.Purpose.GO_HOME
                        ? hint.advice().place()
                        : hint.proof().orElseThrow().room();
                assertThat(new HintText(hint, RoomNames.SHORT)
                                .instruction()
                                .contains(", " + hint.advice().action() + "."))
                        .isEqualTo(hint.way().get(0).equals(goal));
            }
        }
    }

    @Test
    void candidatesNeverRuleOutADangerThatTheOddsAllow() {
        Coach coach = new Coach();
        for (Hint hint : HINTS) {
            Candidates candidates = coach.candidates(hint.belief().journal());
            for (Position room : Position.all(hint.belief().journal().size())) {
                for (Percept danger : List.of(Percept.BREEZE, Percept.WINGS, Percept.STENCH)) {
                    if (candidates.isOnTheEdge(room) && hint.belief().at(room).of(danger) > 0) {
                        assertThat(candidates.in(room)).contains(danger);
                    }
                }
            }
        }
    }

    @Test
    void theScreenUsesOnlyShortNames() {
        for (Hint hint : HINTS) {
            View view = answer(hint);
            assertThat(words(view) + words(Overlays.nudge(plain(hint), hint))).doesNotContain("column");

            if (steps(hint)
                    .anyMatch(step -> step.kind() == Step.Kind.LOCATED
                            && step.clues().isEmpty()
                            && !step.rooms().isEmpty())) {
                assertThat(words(view)).contains("every other room");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"39, 12", "59, 20", "79, 24"})
    void aProofLeadsWithItsAnswerWhichIsInView(int width, int height) {
        for (Hint hint : HINTS) {
            if (!hint.isGamble()) {
                View view = answer(hint);
                assertThat(view.words().get(0).text()).matches("[a-g]\\d is safe|An arrow \\w+ from [a-g]\\d must hit");
                assertThat(view.drawing(WindowLayout.of(
                                        width, height, view.journal().size()))
                                .rooms())
                        .contains(hint.proof().orElseThrow().room());
            }
        }
    }

    @Test
    void afterAMissEveryStepAboutTheWumpusSaysBeforeOrAfter() {
        for (Hint hint : HINTS) {
            if (hint.proof().isPresent() && hint.proof().get().wumpus() != Thing.FIRST_WUMPUS) {
                List<String> about = new ProofText(hint.proof().get(), RoomNames.IN_FULL)
                        .steps().stream()
                                .map(ProofText.Told::text)
                                .filter(step -> step.contains("Wumpus"))
                                .toList();
                if (!about.isEmpty()) {
                    assertThat(about.get(0)).contains("may have moved");
                    assertThat(about.subList(1, about.size()))
                            .allMatch(step -> step.matches("(?i).*(before|after) your.*"));
                }
            }
        }
    }

    @Test
    void aReviewProvesEveryCertainDangerAndOtherwiseNamesAClue() {
        int proved = 0;
        for (Journal journal : GAMES_PLAYED) {
            Coach coach = new Coach();
            for (Risk risk : Review.of(journal).risks()) {
                Journal before = risk.after().before();
                Danger danger = coach.danger(risk);
                if (danger.proof().isPresent()) {
                    Proof proof = danger.proof().get();
                    assertThat(Odds.isCertain(coach.belief(before)
                                    .at(proof.room())
                                    .of(proof.danger().orElseThrow().percept())))
                            .isTrue();
                    proved++;
                }
                if (!risk.after().lastAction().isShot()) {
                    Odds odds = coach.belief(before)
                            .at(before.room().step(risk.after().lastAction().direction()));
                    assertThat(danger.proof().isPresent())
                            .isEqualTo(Odds.isCertain(Math.max(odds.pit(), Math.max(odds.bats(), odds.wumpus()))));
                    assertThat(danger.doubts().isEmpty())
                            .isEqualTo(danger.proof().isPresent());
                    assertThat(danger.doubts())
                            .allMatch(doubt -> doubt.sensedIn().contains(before.room()));
                }
            }
        }
        assertThat(proved).isGreaterThan(100);
    }

    @Test
    void everyRoomWhereBatsSeizedThePlayerIsNoted() {
        for (Journal journal : GAMES_PLAYED) {
            Notes notes = Notes.cache().at(journal);
            journal.from(0)
                    .forEach(page -> assertThat(page.now().liftedFrom())
                            .allMatch(room -> notes.known(room).signs().contains(Sign.BATS)));
        }
    }

    private static Stream<Step> steps(Hint hint) {
        return hint.proof().stream().flatMap(proof -> proof.steps().stream());
    }

    private static Stream<Clue> clues(Hint hint) {
        return steps(hint).flatMap(step -> step.clues().stream());
    }

    private static View plain(Hint hint) {
        return new ScreenState(Caves.open(hint.belief().journal())).view();
    }

    private static View answer(Hint hint) {
        return Overlays.hint(plain(hint), hint, Map.of());
    }

    private static String words(View view) {
        return view.words().stream().map(Paragraph::text).collect(Collectors.joining(" "));
    }

    /** Reads back the characters inside each room, at 80x24. */
    private static Map<Position, String> drawnRooms(View view) {
        MapDrawing drawing = view.drawing(WindowLayout.of(79, 24, view.journal().size()));
        List<String> lines = drawing.lines(view.map().rooms(), false);
        Map<Position, String> rooms = new HashMap<>();
        for (int y = 0; y < lines.size(); y++) {
            for (int x = 0; x < lines.get(y).length(); x++) {
                String symbol = lines.get(y).substring(x, x + 1);
                drawing.roomAt(x, y).ifPresent(room -> rooms.merge(room, symbol, String::concat));
            }
        }
        return rooms;
    }
}
