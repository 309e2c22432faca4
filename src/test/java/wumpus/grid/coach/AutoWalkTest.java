package wumpus.grid.coach;

import static org.assertj.core.api.Assertions.assertThat;
import static wumpus.grid.Caves.room;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;

class AutoWalkTest {
    private static final String CAVE = """
            * . . P
            . . . .
            . . W .
            P B B G
            """;

    @Test
    void exploringEntersEveryRoomNextToAQuietOneAndNoOther() {
        Game game = Caves.game(CAVE);
        Journal journal = run(game, AutoWalk.explore(game.journal(), Map.of()));
        assertThat(Caves.observations(journal).stream().map(Observation::room).distinct())
                .containsExactlyInAnyOrder(
                        room(1, 1), room(1, 2), room(1, 3), room(2, 1), room(2, 2), room(2, 3), room(3, 1), room(3, 2));
    }

    @Test
    void errandsKeepOutOfRoomsMarkedDeadly() {
        Game game = Caves.game(CAVE);
        Map<Position, Mark> marks = Map.of(room(1, 2), Mark.PIT, room(2, 1), Mark.ROPE);
        assertThat(Caves.observations(run(game, AutoWalk.explore(game.journal(), marks))))
                .extracting(Observation::room)
                .contains(room(2, 3))
                .doesNotContain(room(1, 2));
        AutoWalk go = AutoWalk.go(game.journal(), room(1, 2), marks);
        assertThat(go.next(game.journal())).isEmpty();
        assertThat(go.end()).isEqualTo(AutoWalk.End.MARKED);
    }

    @Test
    void onlyTheLastStepOfAWalkMayBeIntoDoubt() {
        Game game = Caves.game(CAVE);
        AutoWalk tooFar = AutoWalk.go(game.journal(), room(1, 4), Map.of());
        assertThat(run(game, tooFar).turn()).isZero();
        assertThat(tooFar.end()).isEqualTo(AutoWalk.End.NO_WAY);
        assertThat(run(game, AutoWalk.go(game.journal(), room(1, 3), Map.of())).turn())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void afterAMissAWalkStopsAtAStench(int column) {
        // The Wumpus flees to the second empty room, which is on the player's way back.
        Game game = Caves.game("""
                * . . . .
                . . . . .
                . . . . .
                . . . . W
                P P B B G
                """, 0, 1);
        AutoWalk home = AutoWalk.go(Caves.play(game, "eeeeN"), room(1, column), Map.of());
        assertThat(run(game, home).room()).isEqualTo(room(1, 3));
        assertThat(home.end()).isEqualTo(AutoWalk.End.STENCH);
    }

    @Test
    void exploringTakesNoRiskInAnyonesGame() {
        for (int seed = 0; seed < 1_500; seed++) {
            Game game = Deal.of(4 + seed % 4, seed).start();
            Journal before = game.play(Caves.wanderer(seed), seed % 15);
            if (!before.isOver()) {
                Journal after = run(game, AutoWalk.explore(before, Map.of()));
                assertThat(Review.of(after).risks())
                        .hasSameSizeAs(Review.of(before).risks());
            }
        }
    }

    private static Journal run(Game game, AutoWalk errand) {
        return game.play(errand::next, 10_000);
    }
}
