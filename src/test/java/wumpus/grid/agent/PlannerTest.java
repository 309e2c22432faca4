package wumpus.grid.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import wumpus.chance.SplitMix;
import wumpus.grid.Caves;
import wumpus.grid.cave.Layout;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Player;

class PlannerTest {
    @Test
    void itTakesASureShotAsSoonAsItHasOne() {
        Journal journal = Caves.play(Caves.game("""
                * . W .
                . . . .
                . . . G
                P P B B
                """), "esnw se");
        Advice advice = new Planner().advise(journal);
        assertThat(advice.purpose()).isEqualTo(Advice.Purpose.SURE_SHOT);
        assertThat(advice.finalAction()).contains(Action.shoot(Direction.EAST));
    }

    @Test
    void itTakesTheGoldBeforeExploring() {
        Journal journal = Caves.play(Caves.game("""
                * . . .
                G . . .
                . . . W
                P P B B
                """), "e");
        Advice advice = new Planner().advise(journal);
        assertThat(advice.purpose()).isEqualTo(Advice.Purpose.GET_GOLD);
        assertThat(advice.place()).isEqualTo(Caves.room(2, 1));
    }

    @Test
    void itEndsEveryGameAndAFreshPlannerAgreesAtEveryTurn() {
        for (int seed = 0; seed < 400; seed++) {
            Journal journal = Deal.of(4 + seed % 5, seed).start().play(new Planner(), 2_000);
            assertThat(journal.isOver()).isTrue();
            for (Journal page : journal.from(1)) {
                assertThat(new Planner().choose(page.before())).contains(page.lastAction());
            }
        }
    }

    @Test
    void itActsTheSameInAnotherCaveUntilAnObservationDiffers() {
        int compared = 0;
        for (int seed = 0; seed < 500; seed++) {
            Layout one = Deal.of(8, seed).layout();
            Layout other = Deal.of(8, ~seed).layout();
            if (other.events().values().stream().noneMatch(rooms -> rooms.contains(one.start()))) {
                Layout swapped = new Layout(8, one.start(), other.events());
                List<Journal> first =
                        Deal.first(one, 1).start().play(new Planner(), 2_000).from(0);
                List<Journal> second = Deal.first(swapped, 2)
                        .start()
                        .play(new Planner(), 2_000)
                        .from(0);
                for (int t = 0;
                        first.get(t).now().equals(second.get(t).now())
                                && !first.get(t).isOver();
                        t++) {
                    assertThat(first.get(t + 1).lastAction())
                            .isEqualTo(second.get(t + 1).lastAction());
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(300);
    }

    @Test
    void itAdvisesOnAnyonesGameAndSafeAdviceIsNeverWrong() {
        for (int seed = 0; seed < 2_000; seed++) {
            Game game = Deal.of(4 + seed % 3, seed).start();
            game.play(Caves.wanderer(seed), seed % 12);
            Planner planner = new Planner();
            while (!game.journal().isOver()) {
                Advice advice = planner.advise(game.journal());
                Journal next = game.apply(advice.action());
                assertThat(next.turn()).isLessThan(2_000);
                if (advice.purpose() != Advice.Purpose.GAMBLE) {
                    assertThat(next.isOver()).isEqualTo(next.isWon());
                    assertThat(next.now().liftedFrom()).isEmpty();
                    assertThat(next.now().news()).isNotEqualTo(News.MISSED);
                }
            }
        }
    }

    @Test
    void theAgentsRankAsExpected() {
        assertThat(wins(seed -> new Planner())).isBetween(1_380L, 1_520L);
        assertThat(wins(seed -> new NaivePlayer(4, new SplitMix(~seed)))).isBetween(500L, 750L);
        assertThat(wins(seed -> new RandomPlayer(new SplitMix(~seed)))).isBetween(30L, 100L);
    }

    private static long wins(LongFunction<Player> players) {
        return LongStream.range(0, 2_000)
                .filter(seed ->
                        Deal.of(4, seed).start().play(players.apply(seed), 520).isWon())
                .count();
    }
}
