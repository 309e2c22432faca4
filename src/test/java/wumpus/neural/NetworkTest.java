package wumpus.neural;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NetworkTest {
    private final Network network = new Network(List.<double[][]>of(new double[][] {{1, 1, -3}, {2, -1, 1}}));

    @Test
    void theFirstSumAlwaysCountsAndEachCorrectionOnlyAboveZero() {
        assertThat(network.total(new double[] {1, 1})).isEqualTo(3);
        assertThat(network.total(new double[] {2, 1})).isEqualTo(4 - 1);
        assertThat(network.total(new double[] {-1, -1})).isEqualTo(-3 + 2);
    }

    @Test
    void aFirstLayerPassesOnOnlyItsSumsAboveZero() {
        Network deep = new Network(List.of(new double[][] {{1, -1}}, new double[][] {{2}, {5}}));
        assertThat(List.of(deep.total(new double[] {3}), deep.total(new double[] {-3})))
                .containsExactly(6.0, 15.0);
    }
}
