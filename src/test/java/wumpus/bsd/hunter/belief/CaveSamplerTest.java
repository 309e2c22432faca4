package wumpus.bsd.hunter.belief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.engine.Tunnels;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

class CaveSamplerTest {
    private static final int CAVES = 1_500;

    /**
     * The oracle is the engine's own digging, of which only the caves with the exits that were seen are kept. The
     * sampler gives every seen tunnel the same chance of leading back, which is up to ten points out.
     */
    @ParameterizedTest
    @CsvSource({"10, 3", "10, 17", "2, 14"})
    void samplesReachEachRoomAsOftenAsRealCavesWithTheSameExits(int room, int farExit) {
        List<Integer> exits = Stream.of(room - 1, room + 1, farExit).sorted().toList();
        Dice dice = new SplitMix(1);
        List<Tunnels> real = Stream.generate(() -> new Tunnels(Settings.DEFAULT, dice))
                .filter(cave -> cave.from(room).equals(exits))
                .limit(CAVES)
                .toList();
        KnownTunnels known = new KnownTunnels(new Banner(20, 3, 3, 3), Experience.DEBIAN);
        known.see(room, exits);
        WumpusOdds sampled = new WumpusOdds(
                Stream.generate(new CaveSampler(known, List.of(), dice)::sample)
                        .limit(CAVES)
                        .toList(),
                20);
        for (int from : List.of(room, farExit)) {
            Distribution near = sampled.smelledFrom(from);
            IntStream.rangeClosed(1, 20)
                    .filter(other -> other != from)
                    .forEach(other -> assertThat(near.chance(other) * near.total() / CAVES)
                            .as("room %d within two tunnels of room %d", other, from)
                            .isCloseTo(
                                    real.stream()
                                                    .filter(cave -> cave.withinTwo(from, other))
                                                    .count()
                                            / (double) CAVES,
                                    within(0.12)));
        }
    }
}
