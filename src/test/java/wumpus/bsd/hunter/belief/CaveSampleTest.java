package wumpus.bsd.hunter.belief;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CaveSampleTest {
    /** Room 1 leads to 2 and 3. Both lead on to 4, and 3 leads back. Nothing near 1 leads to 5. */
    private static final int[] EXITS = {0, 0, 2, 3, 3, 4, 1, 4, 2, 5, 1, 4};

    private final WumpusOdds odds = new WumpusOdds(List.of(new CaveSample(EXITS, 2), new CaveSample(EXITS, 2)), 5);

    @Test
    void aStirMovesItsShareOfEachRoomEvenlyDownTheExits() {
        WumpusOdds inFive = odds.after(List.of(new Clue.Sniff(1, false)));
        assertThat(chances(inFive.after(List.of(new Clue.WumpusMove(0.5))).distribution()))
                .containsExactly(0.25, 0.0, 0.0, 0.25, 0.5);
    }

    @Test
    void aRoomReachedByTwoWaysIsSmelledOnceAndTheHuntersOwnNotAtAll() {
        Distribution near = odds.smelledFrom(1);
        assertThat(chances(near)).containsExactly(0.0, 1 / 3.0, 1 / 3.0, 1 / 3.0, 0.0);
        assertThat(near.total() / odds.distribution().total()).isEqualTo(0.6);
        assertThat(chances(odds.distribution().without(near))).containsExactly(0.5, 0.0, 0.0, 0.0, 0.5);
    }

    @Test
    void anArrowThatMayHaveStoppedInARoomRulesOutThatShareOfIt() {
        assertThat(odds.distribution().without(2, 0.75).chance(2)).isEqualTo(0.25 / 4.25);
    }

    private static List<Double> chances(Distribution distribution) {
        return IntStream.rangeClosed(1, 5).mapToObj(distribution::chance).toList();
    }
}
