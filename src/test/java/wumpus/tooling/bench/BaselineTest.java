package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class BaselineTest {
    @Test
    void onlyGamesThatOneSideWonCountTowardsTheDifference() {
        BitSet bestWins = new BitSet();
        bestWins.set(10, 200);
        BitSet wins = new BitSet();
        wins.set(0, 70);
        // Of the first 100 games only the program won 10, and only best won 30.
        Interval gap = new Baseline(bestWins, List.of()).difference(wins, 100);
        assertThat(gap.estimate()).isEqualTo(-0.2);
        assertThat(gap.low()).isCloseTo(-0.3147, within(1e-4));
        assertThat(gap.high()).isCloseTo(-0.0775, within(1e-4));
    }
}
