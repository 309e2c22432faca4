package wumpus.grid.terminal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Finding;
import wumpus.grid.coach.Review;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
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
                        "Verdict: a needless risk (pit 53%). It was safe to move west to explore at row 2, column 1.");
    }

    @Test
    void aNeedlessRiskComesWithTheProofOfWhatWasSafe() {
        Finding finding = Review.of(Caves.play(Caves.game(CAVE), "ee")).fatal().orElseThrow();
        assertThat(new Critic().alternative(finding))
                .contains("that room is safe, as there was no stench, flapping or breeze in the room north of it");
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
        assertThat(verdict(CORNERED, "NNN", 3, 3)).contains("forced guess, but your choice could not work (0% to hit)");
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
                Position next = stuck.now().room().step(direction);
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
        for (int seed = 0; seed < 600; seed++) {
            Deal deal = Deal.of(4 + seed % 4, seed);
            assertThat(text(deal.start().play(new Planner(), 2_000))).doesNotContain("needless");
            Journal wandered = deal.start().play(Caves.wanderer(seed), 2_000);
            List<String> lines = text(wandered).lines().toList();
            if (!wandered.isWon()) {
                assertThat(Stream.of("needless risk", "forced guess").filter(lines.get(lines.size() - 1)::contains))
                        .hasSize(1);
            }
        }
    }

    private static String text(Journal journal) {
        StringWriter text = new StringWriter();
        new ReviewText(new PrintWriter(text)).print("Review", journal, false);
        return text.toString();
    }

    private static String verdict(String map, String script, int... rolls) {
        return new Critic().verdict(Review.of(Caves.play(Caves.game(map, rolls), script)), false);
    }
}
