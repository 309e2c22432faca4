package wumpus.chance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SplitMixTest {
    @Test
    void itGivesThePublishedSequence() {
        SplitMix dice = new SplitMix(0);
        assertThat(List.of(dice.next(), dice.next(), dice.next()))
                .containsExactly(0xe220a8397b1dcdafL, 0x6e789e6aa1b965f4L, 0x06c45d188009454fL);
    }

    @Test
    void consecutiveSeedsStartWithEveryRoll() {
        assertThat(LongStream.range(1, 200)
                        .map(seed -> new SplitMix(seed).below(16))
                        .distinct())
                .hasSize(16);
    }

    @Test
    void sideStreamsOfNearbySeedsDoNotCollide() {
        assertThat(LongStream.range(0, 10_000)
                        .map(i -> SplitMix.derive(i / 100, i % 100))
                        .distinct())
                .hasSize(10_000);
    }
}
