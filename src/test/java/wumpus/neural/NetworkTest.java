package wumpus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NetworkTest {
    private final Network network = new Network(new double[][] {{1, 2}, {1, -1}, {-3, 1}});

    @Test
    void theFirstSumAlwaysCountsAndEachCorrectionOnlyAboveZero() {
        assertThat(network.total(new double[] {1, 1})).isEqualTo(3);
        assertThat(network.total(new double[] {2, 1})).isEqualTo(4 - 1);
        assertThat(network.total(new double[] {-1, -1})).isEqualTo(-3 + 2);
    }
}
