package wumpus.bsd.hunter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.Hunter;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

class StrategyTest {
    @Test
    void theHuntersRankAsExpected() throws IOException {
        assertThat(wins(Strategy.BEST, Settings.DEFAULT, 200)).isBetween(150, 180);
        assertThat(wins(Strategy.GREEDY, Settings.DEFAULT, 200)).isBetween(95, 135);
        assertThat(wins(Strategy.RANDOM, Settings.DEFAULT, 300)).isBetween(15, 55);
    }

    @ParameterizedTest
    @CsvSource({
        "250, 3, 3, 5, false, 6, 5",
        "20, 2, 3, 5, false, 60, 46",
        "20, 5, 3, 5, false, 60, 29",
        "20, 3, 3, 5, true, 60, 21",
        "10, 8, 5, 9, false, 30, 19",
        "20, 3, 0, 1, false, 30, 21"
    })
    void bestCopesWithOtherCaves(
            int rooms, int tunnels, int hazards, int arrows, boolean hard, int games, int fewestWins)
            throws IOException {
        Settings settings = new Settings(rooms, tunnels, hazards, hazards, arrows, false);
        assertThat(wins(Strategy.BEST, hard ? settings.hardened() : settings, games))
                .isGreaterThanOrEqualTo(fewestWins);
    }

    @ParameterizedTest
    @CsvSource({
        "NETBSD, true, true, 66",
        "OPENBSD_FORK, false, true, 72",
        "DODECAHEDRON, false, false, 72",
        "DRAGONFLY, true, true, 62"
    })
    void bestLearnsAnotherVersionsRulesAndNeverRunsToTheCap(
            StandIn.Version version, boolean restless, boolean ring, int fewestWins) throws IOException {
        Run run = new Run();
        run.play(version, LongStream.range(0, 100));
        assertThat(run.experience)
                .extracting(Experience::restless, Experience::expectsRing)
                .containsExactly(restless, ring);
        assertThat(run.results).doesNotContain("action-cap");
        assertThat(Collections.frequency(run.results, "won")).isGreaterThanOrEqualTo(fewestWins);
    }

    @Test
    void oddFirstGamesDoNotSpoilTheRestOfARun() throws IOException {
        Run run = new Run();
        run.play(
                StandIn.Version.DRAGONFLY,
                LongStream.range(0, 500).filter(StrategyTest::hasAHopOfZero).limit(4));
        assertThat(run.results).hasSize(4);
        assertThat(run.experience.expectsRing()).isTrue();

        run.play(StandIn.Version.DODECAHEDRON, LongStream.range(0, 5));
        run.play(StandIn.Version.NETBSD, LongStream.range(0, 20));
        run.play(StandIn.Version.DODECAHEDRON, LongStream.range(5, 10));
        assertThat(run.experience).matches(odd -> odd.restless() && !odd.expectsRing());

        run.play(StandIn.Version.OPENBSD_FORK, LongStream.range(0, 60));
        assertThat(run.experience).isEqualTo(Experience.DEBIAN);
    }

    private static boolean hasAHopOfZero(long seed) {
        String opening = new StandIn(StandIn.Version.DRAGONFLY, seed).receive(List.of(), Hunt.TIMEOUT);
        return opening.matches("(?s).*in room (\\d+) .*to rooms \\1, \\1,.*");
    }

    /** Games one after another, each with the experience of those before. */
    private static final class Run {
        Experience experience = Experience.NONE;
        final List<String> results = new ArrayList<>();

        void play(StandIn.Version version, LongStream seeds) throws IOException {
            for (long seed : seeds.toArray()) {
                try (Hunt hunt = new Hunt(new StandIn(version, seed), Hunt.TIMEOUT)) {
                    Dice dice = new SplitMix(~seed);
                    HuntResult result = hunt.play(Strategy.BEST.hunter(dice), experience, dice, Optional.empty());
                    experience = result.experience();
                    results.add(result.loss().orElse("won"));
                }
            }
        }
    }

    private static int wins(Strategy strategy, Settings settings, int games) throws IOException {
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            Dice dice = new SplitMix(~seed);
            Hunter hunter = strategy.hunter(dice);
            try (Hunt hunt = new Hunt(new BuiltInLink(settings, new SplitMix(seed)), Hunt.TIMEOUT)) {
                Optional<String> loss = hunt.play(
                                chart -> withinWumpsBuffer(hunter.decide(chart)),
                                Experience.DEBIAN,
                                dice,
                                Optional.empty())
                        .loss();
                assertThat(loss).isNotEqualTo(Optional.of("action-cap"));
                wins += loss.isEmpty() ? 1 : 0;
            }
        }
        return wins;
    }

    private static Order withinWumpsBuffer(Order order) {
        assertThat(order.line()).hasSizeLessThanOrEqualTo(18);
        return order;
    }
}
