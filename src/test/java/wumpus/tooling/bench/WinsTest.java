package wumpus.tooling.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import wumpus.chance.Interval;

class WinsTest {
    @Test
    void onlyGamesThatOneSideWonCountTowardsTheDifference() {
        // Of the first 100 games only the program won 10, and only best won 30.
        Interval gap = between(0, 70).minus(between(10, 200), 100);
        assertThat(gap.estimate()).isEqualTo(-0.2);
        assertThat(gap.low()).isCloseTo(-0.3147, within(1e-4));
        assertThat(gap.high()).isCloseTo(-0.0775, within(1e-4));
    }

    static Wins between(int first, int end) {
        Wins wins = new Wins();
        for (int game = first; game < end; game++) {
            wins.add(game, Outcome.won(1));
        }
        return wins;
    }
}
