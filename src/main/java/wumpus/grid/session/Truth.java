package wumpus.grid.session;

import java.util.Map;
import java.util.Optional;
import wumpus.grid.game.Game;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * What the cave really holds, for {@code --debug} and endings. It is drawn, and never used to decide.
 *
 * @param events the percept of the event in each room that has one
 */
public record Truth(Map<Position, Percept> events, Position rope) {
    static Truth of(Game game) {
        return new Truth(game.events(), game.journal().rope());
    }

    public Optional<Percept> at(Position room) {
        return Optional.ofNullable(events.get(room));
    }
}
