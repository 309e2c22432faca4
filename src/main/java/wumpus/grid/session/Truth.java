package wumpus.grid.session;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * What the cave really holds, for {@code --debug} and endings. It is only displayed: no hint or decision uses it.
 *
 * @param events the percept of the event in each room that has one
 */
public record Truth(Map<Position, Percept> events, Position rope) {
    static Truth of(Layout layout) {
        Map<Position, Percept> events = new HashMap<>();
        for (EventKind kind : EventKind.values()) {
            layout.rooms(kind).forEach(room -> events.put(room, kind.create().percept()));
        }
        return new Truth(events, layout.start());
    }

    public Optional<Percept> at(Position room) {
        return Optional.ofNullable(events.get(room));
    }
}
