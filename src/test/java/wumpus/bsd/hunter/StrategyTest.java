package wumpus.bsd.hunter;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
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
        "NETBSD, true, WHOLE, 66",
        "OPENBSD_FORK, false, WHOLE, 72",
        "DODECAHEDRON, false, ABSENT, 72",
        "DRAGONFLY, true, BROKEN, 62"
    })
    void bestLearnsAnotherVersionsRulesAndNeverRunsToTheCap(
            StandIn.Version version, boolean restless, Experience.RingKind ring, int fewestWins) throws IOException {
        Experience experience = Experience.NONE;
        List<String> results = new ArrayList<>();
        for (int seed = 0; seed < 100; seed++) {
            try (Hunt hunt = new Hunt(new StandIn(version, seed), Hunt.PATIENCE)) {
                HuntResult result = hunt.play(Strategy.BEST, experience, new SplitMix(~seed), Optional.empty());
                experience = result.experience();
                results.add(result.loss().orElse("won"));
            }
        }
        assertThat(experience)
                .extracting(Experience::restless, Experience::ring)
                .containsExactly(restless, ring);
        assertThat(results).doesNotContain("action-cap");
        assertThat(Collections.frequency(results, "won")).isGreaterThanOrEqualTo(fewestWins);
    }

    private static int wins(Strategy strategy, Settings settings, int games) throws IOException {
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            Dice dice = new SplitMix(~seed);
            Hunter hunter = strategy.hunter(dice);
            try (Hunt hunt = new Hunt(new BuiltInLink(settings, new SplitMix(seed)), Hunt.PATIENCE)) {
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
