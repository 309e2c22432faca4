package wumpus.grid.terminal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.Review;
import wumpus.grid.coach.Risk;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.line.ReviewText;

class CriticTest {
    private static final String CAVE = """
            * . P .
            . . . .
            . . . W
            P B B G
            """;

    private static final String CORNERED = """
            * P . W
            . . . .
            . G . .
            B B . P
            """;

    @Test
    void aStepIntoABreezeWithASafeRoomLeftIsANeedlessRisk() {
        assertThat(verdict(CAVE, "ee"))
                .isEqualTo(
                        "Verdict: a needless risk (pit 53%). There was a safe way: to explore row 2, column 1, move west.");
    }

    @Test
    void aForcedGuessThatAnEarlierRiskLedToNamesThatRiskAndDoesNotBlameTheCave() {
        int found = 0;
        for (int seed = 0; seed < 300 && found < 3; seed++) {
            Game game = Dealer.deal(4, seed, new GameOptions(true, true)).start();
            game.apply(Action.shoot(Direction.NORTH));
            Review review = Review.of(game.play(new Planner(), 1_000));
            if (review.fatal().filter(risk -> !risk.needless()).isPresent()) {
                found++;
                assertThat(Critic.verdict(review, new Coach(), false, RoomNames.IN_FULL))
                        .contains("a forced guess", "the risk in turn 1 (shoot north) was needless")
                        .doesNotContain("--fair", "needless risk");
            }
        }
        assertThat(found).isEqualTo(3);
        assertThat(verdict(CORNERED, "e")).contains("--fair deals");
    }

    @Test
    void aNeedlessRiskComesWithTheProofOfWhatWasSafe() {
        Deal deal = Deal.first(Caves.layout(CAVE), 1);
        assertThat(text(deal, Caves.play(deal.start(), "ee"), false))
                .contains(
                        "1. Row 2, column 1 is next to row 1, column 1, which has no stench",
                        "So row 2, column 1 is safe.")
                .doesNotContain("| W |");
    }

    @Test
    void aReviewProvesTheDangerOrNamesTheDoubtBeforeTheBetterMove() {
        Deal deal = Deal.first(Caves.layout(CAVE), 1);

        assertThat(text(deal, Caves.play(deal.start(), "sene"), false))
                .containsSubsequence("So row 1, column 3 holds a pit.", "Instead:");
        assertThat(text(deal, Caves.play(deal.start(), "ee"), false))
                .containsSubsequence("The breeze at row 1, column 2 left a doubt", "Instead:");
    }

    @Test
    void withDebugTheReviewShowsTheTrueCave() {
        Deal deal = Deal.first(Caves.layout(CAVE), 1);
        assertThat(text(deal, Caves.play(deal.start(), "ee"), true)).contains("4 | P | B | B | G |");
    }

    @Test
    void oneOfSeveralEqualGamblesIsAsGoodAsAny() {
        Journal journal = Caves.play(Deal.of(4, 123).start(), "s");
        assertThat(Critic.verdict(Review.of(journal), new Coach(), false, RoomNames.IN_FULL))
                .contains("forced guess", "as good as any")
                .doesNotContain("poor", "best", "AI")
                .containsOnlyOnce("to win");
    }

    @Test
    void aStepWhereAShotWouldHaveCostNothingIsAPoorChoice() {
        assertThat(verdict("""
                * W . .
                . . . G
                P . B .
                P . B .
                """, "e"))
                .containsPattern(
                        "forced guess.*poor choice, with \\d+% to win: a better guess was to shoot .* \\d+% to win");
    }

    @Test
    void aCaveTooLargeToTellGetsItsOddsAndNoBlame() {
        String map = "*W.........\n" + "...........\n".repeat(9) + "GPPBB......\n";
        assertThat(verdict(map, "e")).contains("forced guess (Wumpus 50%)").doesNotContain("poor", "to win");
    }

    @Test
    void theMirrorImagesOfTheAisGamblesAreNeverBlamed() {
        int gambles = 0;
        for (int seed = 0; seed < 400; seed++) {
            Journal journal = Deal.of(4, seed).start().play(new Planner(), 2_000);
            for (Risk risk : Review.of(mirrored(journal)).risks()) {
                assertThat(risk.needless()).isFalse();
                assertThat(new Planner()
                                .ratesAsBest(risk.after().before(), risk.after().lastAction()))
                        .isTrue();
                gambles++;
            }
        }
        assertThat(gambles).isGreaterThan(400);
    }

    /** Returns a journal with north and south swapped. */
    private static Journal mirrored(Journal journal) {
        UnaryOperator<Position> flip = room -> new Position(3 - room.row(), room.column());
        Observation now = journal.now();
        Observation seen = new Observation(
                flip.apply(now.room()),
                now.liftedFrom().stream().map(flip).toList(),
                now.news(),
                now.percepts(),
                now.arrows(),
                now.hasGold(),
                now.wumpusAlive(),
                now.ending());
        if (journal.turn() == 0) {
            return Journal.start(4, seen);
        }
        Direction way = journal.lastAction().direction();
        return mirrored(journal.before())
                .then(
                        new Action(
                                journal.lastAction().kind(),
                                way == Direction.NORTH || way == Direction.SOUTH ? way.opposite() : way),
                        seen);
    }

    @Test
    void aDeathWithNothingSafeLeftIsAForcedGuessAndMentionsFair() {
        assertThat(verdict(CORNERED, "e"))
                .startsWith("Verdict: a forced guess (pit 53%)")
                .contains("--fair")
                .doesNotContain("needless");
    }

    @Test
    void aChoiceThatCouldNotWorkIsNotPassedOffAsBadLuck() {
        assertThat(verdict(CORNERED, "NNN", 3, 3)).contains("forced guess (0% to hit)", "poor choice, with 0% to win");
    }

    @Test
    void theLastArrowIsJudgedLikeAStep() {
        assertThat(verdict(CAVE, "NNN", 3, 3)).startsWith("Verdict: a needless risk (0% to hit)");
    }

    @Test
    void aRiskThatWentWellIsStillNamedAndAShotAfterTheKillIsNot() {
        assertThat(verdict("""
                * G . W
                . . . .
                . . . .
                P P B B
                """, "E N ew")).isEqualTo("Verdict: a win, with 1 needless risk.");
    }

    @Test
    void aSafeRoomWithNothingToTellDoesNotMakeAGuessNeedless() {
        int forcedBesideASafeRoom = 0;
        for (int seed = 0; seed < 600; seed++) {
            Game game = Deal.of(4, seed).start();
            Planner planner = new Planner();
            Journal stuck = game.play(page -> planner.adviseSafely(page).map(Advice::action), 100);
            for (Direction direction : Direction.ALL) {
                Position next = stuck.room().step(direction);
                Belief belief = planner.belief(stuck);
                if (!stuck.isOver() && next.isInside(4) && belief.at(next).isSafe() && !belief.visited(next)) {
                    forcedBesideASafeRoom++;
                    assertThat(planner.adviseSafely(game.apply(Action.move(direction))))
                            .isEmpty();
                    break;
                }
            }
        }
        assertThat(forcedBesideASafeRoom).isPositive();
    }

    @Test
    void theAisOwnGamesHoldNoNeedlessRiskAndAnyonesLossGetsExactlyOnePhrase() {
        for (int seed = 0; seed < 24; seed++) {
            Deal deal = Deal.of(4 + seed % 4, seed);
            assertThat(text(deal, deal.start().play(new Planner(), 2_000), false))
                    .doesNotContain("needless", "poor");
            Journal wandered = deal.start().play(Caves.wanderer(seed), 2_000);
            List<String> lines = text(deal, wandered, false).lines().toList();
            if (!wandered.isWon()) {
                assertThat(Stream.of("needless risk", "forced guess").filter(lines.get(lines.size() - 1)::contains))
                        .hasSize(1);
            }
        }
    }

    private static String text(Deal deal, Journal journal, boolean debug) {
        StringWriter text = new StringWriter();
        new ReviewText(new PrintWriter(text))
                .print(List.of(GameView.of(new SavedGame(deal, Caves.CLASSIC, journal), debug)));
        return text.toString();
    }

    private static String verdict(String map, String script, int... rolls) {
        return Critic.verdict(
                Review.of(Caves.play(Caves.game(map, rolls), script)), new Coach(), false, RoomNames.IN_FULL);
    }
}
