package wumpus.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.BitSet;
import org.junit.jupiter.api.Test;

class PairingTest {
    @Test
    void onlyGamesThatOneSideWonCountTowardsTheDifference() throws IOException {
        BitSet baselineWins = new BitSet();
        BitSet wins = new BitSet();
        wins.set(0, 70);
        Contestant baseline = Pairing.noting(baselineWins, game -> outcome(game >= 10));
        for (int game = 0; game < 200; game++) {
            baseline.play(game);
        }
        // Of the first 100 games the challenger alone won 10, and the baseline alone 30.
        Interval gap = Pairing.difference(wins, baselineWins, 100);
        assertThat(gap.estimate()).isEqualTo(-0.2);
        assertThat(gap.low()).isCloseTo(-0.3147, within(1e-4));
        assertThat(gap.high()).isCloseTo(-0.0775, within(1e-4));
    }

    private static Outcome outcome(boolean won) {
        return won ? Outcome.won(1) : Outcome.lost("pit", 1);
    }
}
