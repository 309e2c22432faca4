package wumpus.grid.terminal.words;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.game.Deal;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Journal;

class ExplanationTest {
    @Test
    void aSafeStepNamesTheRoomsThatProveIt() {
        assertThat(hint("""
                * . B .
                . . . .
                P . . W
                P B . G
                """, "ews"))
                .isEqualTo("Move east to explore; it is safe, as there is no stench or flapping here"
                        + " and there was no breeze in the room north of it.");
    }

    @Test
    void withNothingSafeItSaysSoAndGivesTheRisk() {
        assertThat(hint("""
                * P . W
                . . . .
                . G . .
                B B . P
                """, "E")).matches("Nothing safe is left, so move .* the best gamble: .*pit \\d+%.*");
    }

    @Test
    void everyHintIsOneSentenceAndNoneLocatesTheRope() {
        for (int seed = 0; seed < 200; seed++) {
            Planner planner = new Planner();
            for (Journal page :
                    Deal.of(5, seed).start().play(new Planner(), 500).from(1)) {
                String sentence = Explanation.of(planner, page.before()).sentence();
                assertThat(sentence).matches("[A-Z][^.]+\\.").doesNotContainPattern("rope.*row");
            }
        }
    }

    @Test
    void aChanceIsNeverRoundedToImpossibleOrCertain() {
        assertThat(Chances.labels(new Odds(0.001, 0.999, 0, 0))).containsExactly("B99", "P1");
        assertThat(Chances.labels(new Odds(0, 0, 0, 1))).containsExactly("ok", "G!");
    }

    private static String hint(String map, String script) {
        return Explanation.of(new Planner(), Caves.play(Caves.game(map), script))
                .sentence();
    }
}
