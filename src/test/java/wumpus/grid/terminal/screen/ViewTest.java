package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.words.RoomNames;

class ViewTest {
    @Test
    void thePlayerIsAlwaysInSightAndNothingThePlayerSensesIsCutOff() {
        for (int seed = 0; seed < 400; seed++) {
            Dice dice = new SplitMix(seed);
            Journal journal = Deal.of(seed % 2 == 0 ? 4 : 4 + dice.below(97), seed)
                    .start()
                    .journal();
            String screen = draw(journal, 40 + dice.below(90), 12 + dice.below(30));
            assertThat(screen.replace("* you", "")).containsOnlyOnce("*").contains("? help");
            for (Percept percept : journal.now().percepts().list()) {
                assertThat(screen).contains(percept.word());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 10})
    void aSmallCaveFitsAStandardWindowWhole(int size) {
        String screen = draw(Deal.of(size, 1).start().journal(), 80, 24);
        assertThat(screen.chars().filter(c -> c == '+')).hasSize((size + 1) * (size + 1));
    }

    @Test
    void theRopeIsNeverMarkedInNormalPlay() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                . . . W
                . . . G
                P P B B
                """), "ee");
        assertThat(draw(journal, 80, 24)).contains("|    .    |    .    |    *    |");
    }

    @Test
    void theFirstHintLightsTheCluesAndTheSecondNumbersThemAndGivesTheAnswer() {
        Journal journal = Caves.play(Caves.game("""
                . P . .
                * . W .
                . B B P
                G . . .
                """), "ns eEw s");
        ScreenState state = new ScreenState(Caves.open(journal));
        HelpKeys help = new HelpKeys(state);
        help.hint();
        assertThat(text(state.view(), 80, 24))
                .contains("A room holds one", "Look at b2 and a3.")
                .doesNotContain("safe", "a4");
        help.hint();
        assertThat(text(withKeys(state), 80, 24))
                .contains("a4 is safe", "[ safe  ]", "(   1   )", "1 The gold is next to a3", "Enter walk to a4");
        assertThat(IntStream.range(0, 5)
                        .mapToObj(page -> text(state.view().atPage(page), 40, 12))
                        .collect(Collectors.joining()))
                .contains("Tab more", "a4 is safe", "A room holds one");
        assertThat(text(state.view(), 40, 12).lines().filter(line -> line.contains("|")))
                .hasSize(4);
    }

    @Test
    void theOddsLeaveThePlayersNotesOnTheMapAfterAMiss() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                P . . .
                . . . W
                G P B B
                """, 3), "eeeN");
        ScreenState state = new ScreenState(Caves.open(journal));
        state.toggleOdds();
        assertThat(Frames.room(text(state.view(), 80, 24), "a1")).matches("~ breeze wump(us)? \\d+%");
    }

    @ParameterizedTest
    @CsvSource({"4, 79, 24", "10, 79, 24", "6, 39, 12", "100, 79, 24", "100, 39, 12"})
    void aClickOnThePlayersStarIsAClickOnItsRoom(int size, int width, int height) {
        Journal journal = Deal.of(size, 3).start().journal();
        View view = new ScreenState(Caves.open(journal)).view();
        List<String> lines = view.draw(width, height).lines();
        int y = IntStream.range(0, height)
                .filter(line -> lines.get(line).contains("*"))
                .findFirst()
                .orElseThrow();
        ScriptedScreen screen = new ScriptedScreen()
                .sized(width + 1, height)
                .press(new Key(Key.LEFT_CLICK, lines.get(y).indexOf('*'), y, false))
                .press(new Key(Key.LEFT_CLICK, 0, y, false));
        Position room = journal.room();
        assertThat(view.ask(screen, 0)).isEqualTo(new Key(Key.LEFT_CLICK, room.column(), room.row(), false));
        assertThat(view.ask(screen, 0).code()).isEqualTo(Key.OTHER);
        Canvas canvas = view.draw(width, height);
        assertThat(lines.get(canvas.cursorY()).charAt(canvas.cursorX()))
                .as("under the cursor")
                .isEqualTo('*');
    }

    @ParameterizedTest
    @CsvSource({"40, 12", "50, 30", "60, 20", "80, 24", "120, 40"})
    void theMapTheGoalsAndWhatIsSensedKeepTheirPlaces(int width, int height) {
        Set<List<Integer>> places = new HashSet<>();
        for (Journal page : Deal.of(6, 4).start().play(new Planner(), 500).from(1)) {
            ScreenState state = new ScreenState(Caves.open(page.before()));
            state.narrate(Optional.empty(), List.of());
            HelpKeys help = new HelpKeys(state);
            for (int hints = 0; hints < 3; hints++, help.hint()) {
                List<String> lines = text(state.view(), width, height).lines().toList();
                places.add(Stream.of("\\+[-.]", "\\[.] (Kill|Wumpus)", "Arrows", "You sense nothing|[%^~$] You|Here: ")
                        .map(Pattern::compile)
                        .map(part -> {
                            int y = IntStream.range(0, lines.size())
                                    .filter(line ->
                                            part.matcher(lines.get(line)).find())
                                    .findFirst()
                                    .orElseThrow();
                            return y * width
                                    + part.matcher(lines.get(y))
                                            .results()
                                            .findFirst()
                                            .orElseThrow()
                                            .start();
                        })
                        .toList());
            }
        }
        assertThat(places).hasSize(1);
    }

    @Test
    void columnsPastZAreNamedAsInASpreadsheet() {
        assertThat(IntStream.of(0, 25, 26, 51, 52, 99).mapToObj(RoomNames.SHORT::ofColumn))
                .containsExactly("a", "z", "aa", "az", "ba", "cv");
    }

    @Test
    void theAisReasonDoesNotHideAWarning() {
        Journal journal = Deal.of(4, 1).start().journal();
        ScreenState state = new ScreenState(Caves.open(journal));
        state.narrate(Optional.empty(), List.of("cannot save"));
        state.explain(Pilot.ai().choose(journal));
        assertThat(state.view().words()).extracting(Paragraph::text).contains("Cannot save");
    }

    private static String draw(Journal journal, int width, int height) {
        ScreenState state = new ScreenState(Caves.open(journal));
        state.narrate(Optional.empty(), List.of());
        return text(withKeys(state), width, height);
    }

    private static View withKeys(ScreenState state) {
        return state.view()
                .with(new Controls(new ScriptedScreen(), state).keys().bottomLine());
    }

    private static String text(View view, int width, int height) {
        return String.join("\n", view.draw(width - 1, height).lines());
    }

    @ParameterizedTest
    @CsvSource({"80, 24, 6, 5", "100, 30, 6, 9", "120, 30, 6, 9", "120, 40, 6, 11", "200, 50, 6, 15", "200, 50, 20, 5"})
    void roomsGrowWithTheWindowAndTheBlockIsInItsMiddle(int columns, int rows, int size, int roomWidth) {
        View view = new ScreenState(Caves.open(Deal.of(size, 1).start().journal())).view();
        Canvas block = view.draw(columns - 1, rows);
        Canvas frame = Screen.frame(view, columns, rows);

        assertThat(frame.lines()).anyMatch(line -> line.contains(("+" + "-".repeat(roomWidth)).repeat(size) + "+"));
        assertThat(2 * frame.left() + block.width()).isBetween(columns - 2, columns);
        assertThat(2 * frame.top() + block.height()).isBetween(rows - 1, rows);
        assertThat(frame.lines().get(frame.cursorY()).charAt(frame.cursorX())).isEqualTo('*');
    }

    @Test
    void aTunnelIsLitOnlyBetweenTwoVisitedRoomsAndWithoutColourTheWallStays() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                . . . W
                . . . G
                P P B B
                """), "e");
        Canvas canvas = new ScreenState(Caves.open(journal)).view().draw(79, 24);

        assertThat(canvas.styled(4, true).toString()).startsWith(" 1 |              *    |         |");
        assertThat(canvas.styled(4, false).toString()).startsWith(" 1 |    .    |    *    |         |");
    }

    @ParameterizedTest
    @CsvSource({"40, 12", "80, 24"})
    void theLegendNamesEveryGlyphOnTheMapAndNoOther(int width, int height) {
        for (int seed = 0; seed < 60; seed++) {
            Journal journal = Deal.of(4 + seed % 7, seed)
                    .start()
                    .play(new Planner(), 1_000)
                    .before();
            ScreenState state = new ScreenState(Caves.open(journal));
            state.toggleCandidates();

            View view = state.view();
            String map = String.join(
                            " ",
                            view.drawing(WindowLayout.of(width - 1, height, journal.size()))
                                    .lines(view.map().rooms(), false))
                    .replaceAll(
                            "(pit|bats|wump(us)?)\\?|rope|safe|BATS|gold|taken|dead|wump(us)?|[%^~$] \\w{5,}|old|stench",
                            "");
            String legend = IntStream.range(0, 4)
                    .mapToObj(page -> state.view()
                            .atPage(page)
                            .draw(width - 1, height)
                            .lines()
                            .get(height - 2))
                    .collect(Collectors.joining("  ", " ", ""));
            for (char glyph : "*r%?^~$pbwBG".toCharArray()) {
                assertThat(legend.contains(" " + glyph + " "))
                        .as("%s in %s", glyph, map)
                        .isEqualTo(map.indexOf(glyph) >= 0);
            }
        }
    }
}
