package wumpus.grid.terminal.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.agent.Planner;
import wumpus.grid.coach.Coach;
import wumpus.grid.coach.Hint;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Journal;

class HintTextTest {
    @Test
    void aSafeStepNamesTheRoomsThatProveIt() {
        assertThat(hint("""
                * . B .
                . . . .
                P . . W
                P B . G
                """, "ews"))
                .isEqualTo(
                        "To explore row 2, column 2, move east."
                                + " Row 2, column 2 is next to row 1, column 2, which has no stench or breeze. So row 2, column 2 has no Wumpus or pit."
                                + " Row 2, column 2 is next to row 2, column 1, which has no wings. So row 2, column 2 has no bats.");
    }

    @Test
    void withNothingSafeItSaysSoAndGivesTheRisk() {
        assertThat(hint("""
                * P . W
                . . . .
                . G . .
                B B . P
                """, "E"))
                .matches("Nothing safe is left in reach, so move .*pit \\d+%.* about \\d+% to win\\.");
    }

    @Test
    void whyNamesEveryRoomThatItUsesAndEndsInOneOfThreeForms() {
        Set<String> forms = new TreeSet<>();
        for (int seed = 0; seed < 60; seed++) {
            Coach coach = new Coach();
            for (Journal page :
                    Deal.of(5, seed).start().play(new Planner(), 500).from(1)) {
                Hint hint = seed < 8 ? coach.hint(page.before()) : coach.quickHint(page.before());
                List<String> why = new HintText(hint, RoomNames.IN_FULL).why();
                String last = why.get(why.size() - 1);
                assertThat(last)
                        .matches(
                                "So (row \\d, column \\d is safe|an arrow \\w+ from row \\d, column \\d must hit|you must gamble: \\w+ \\w+ from row \\d, column \\d \\(.*\\)(, about \\d+% to win)?)\\.");
                forms.add(last.substring(0, 5));
                hint.proof()
                        .ifPresent(proof -> proof.restsOn()
                                .forEach(room ->
                                        assertThat(String.join(" ", why)).containsIgnoringCase(room.toString())));
                assertThat(new HintText(hint, RoomNames.IN_FULL).instruction()).doesNotContainPattern("rope.*row");
            }
        }
        assertThat(forms).hasSize(3);
    }

    @Test
    void aChanceIsNeverRoundedToImpossibleOrCertain() {
        assertThat(Stream.of(0.0, 0.001, 0.999, 1.0).map(Chances::percent)).containsExactly(0, 1, 99, 100);
    }

    private static String hint(String map, String script) {
        return new HintText(new Coach().hint(Caves.play(Caves.game(map), script)), RoomNames.IN_FULL).line();
    }

    @Test
    void theNudgeForAWumpusThatWasNeverSmelledDoesNotAskForItsStench() {
        Journal journal = Caves.play(Caves.game("""
            W P . .
            P . . .
            . . . G
            * . B B
            """), "enwenesennw");
        assertThat(new HintText(new Coach().hint(journal), RoomNames.IN_FULL).nudge())
                .contains("Which rooms are left")
                .doesNotContain("stench");
    }
}
