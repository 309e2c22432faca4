package wumpus.grid.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import wumpus.grid.Caves;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Position;

class ChanceTest {
    @Test
    void attemptsAtTheSameCaveAreCountedUp() {
        assertThat(Deal.of(4, 1).again().again().attempt()).isEqualTo(3);
    }

    private static final Layout CAVE = Caves.layout("""
            * B . W
            . . . .
            . G P .
            P . . B
            """);

    @Test
    void everyDealUsesSevenDistinctRooms() {
        for (int seed = 0; seed < 2_000; seed++) {
            int size = 4 + seed % 97;
            assertThat(places(Deal.of(size, seed).layout()))
                    .hasSize(7)
                    .doesNotHaveDuplicates()
                    .allMatch(room -> room.isInside(size));
        }
    }

    @Test
    void eachThingIsDealtToEveryRoomEquallyOften() {
        List<Layout> deals = LongStream.range(0, 32_000)
                .mapToObj(seed -> Deal.of(4, seed).layout())
                .toList();
        assertUniform(16, deals.stream().map(Layout::start));
        for (EventKind kind : EventKind.values()) {
            assertUniform(16, deals.stream().flatMap(deal -> deal.rooms(kind).stream()));
        }
    }

    @Test
    void batsDropThePlayerInEveryOtherRoomEquallyOften() {
        List<Position> drops =
                games("e").map(game -> game.journal().now().landings().get(0)).toList();
        assertThat(drops).doesNotContain(Caves.room(1, 2));
        assertUniform(15, drops.stream());
    }

    @Test
    void theWumpusFleesThreeTimesInFourToEachEmptyRoomEquallyOften() {
        List<Game> fled = games("N").filter(Game::wumpusFled).toList();
        assertThat(fled.size() / 30_000.0).isCloseTo(0.75, within(0.01));
        assertUniform(9, fled.stream().map(game -> Caves.map(game).indexOf('W')));
    }

    @Test
    void aSeedRepeatsItsGame() {
        for (int seed = 0; seed < 200; seed++) {
            assertThat(Caves.observations(Deal.of(5, seed).start().play(Caves.wanderer(seed), 500)))
                    .isEqualTo(Caves.observations(Deal.of(5, seed).start().play(Caves.wanderer(seed), 500)));
        }
    }

    private static Stream<Game> games(String script) {
        return LongStream.range(0, 30_000).mapToObj(seed -> {
            Game game = Deal.first(CAVE, seed).start();
            Caves.play(game, script);
            return game;
        });
    }

    private static List<Position> places(Layout layout) {
        return Stream.concat(
                        Stream.of(layout.start()),
                        layout.events().values().stream().flatMap(List::stream))
                .toList();
    }

    /** Fails if any outcome's count is over four standard deviations from an equal share. */
    private static <T> void assertUniform(int outcomes, Stream<T> sample) {
        Collection<Long> counts = sample.collect(Collectors.groupingBy(Function.identity(), Collectors.counting()))
                .values();
        double share = counts.stream().mapToLong(Long::longValue).sum() / (double) outcomes;
        assertThat(counts).hasSize(outcomes).allMatch(count -> Math.abs(count - share) < 4 * Math.sqrt(share));
    }
}
