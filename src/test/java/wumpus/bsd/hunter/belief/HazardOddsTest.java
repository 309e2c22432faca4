package wumpus.bsd.hunter.belief;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

class HazardOddsTest {
    private static final int ROOMS = 12;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theOddsMatchTryingEveryThreeDraws(boolean distinct) {
        List<List<Integer>> everyDraw = IntStream.range(0, ROOMS * ROOMS * ROOMS)
                .mapToObj(i -> List.of(1 + i % ROOMS, 1 + i / ROOMS % ROOMS, 1 + i / ROOMS / ROOMS))
                .filter(draws -> !distinct || new HashSet<>(draws).size() == 3)
                .toList();
        for (int seed = 0; seed < 60; seed++) {
            Dice dice = new SplitMix(seed);
            List<Integer> truth = dice.pick(everyDraw);
            List<List<Integer>> fitting = new ArrayList<>(everyDraw);
            HazardOdds odds = new HazardOdds(ROOMS, 3, distinct);
            for (int clue = 0; clue < 8; clue++) {
                List<Integer> among = Stream.generate(() -> 1 + dice.below(ROOMS))
                        .distinct()
                        .limit(clue % 4 == 3 ? 1 : 3)
                        .toList();
                boolean absent = Collections.disjoint(truth, among);
                odds.learn(among, !absent);
                fitting.removeIf(draws -> Collections.disjoint(draws, among) != absent);
                IntStream.rangeClosed(1, ROOMS)
                        .forEach(room -> assertThat(odds.chance(room))
                                .isCloseTo(
                                        fitting.stream()
                                                        .filter(draws -> draws.contains(room))
                                                        .count()
                                                / (double) fitting.size(),
                                        within(1e-9)));
            }
        }
    }

    @Test
    void moreDraftsThanThePitsCanExplainAreReadOneByOne() {
        HazardOdds odds = new HazardOdds(ROOMS, 1, false);
        odds.learn(List.of(1, 2), true);
        odds.learn(List.of(3, 4, 5, 6), true);
        assertThat(List.of(odds.chance(1), odds.chance(3))).containsExactly(0.5, 0.25);
    }
}
