package wumpus.grid.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * What the cave really holds, for {@code --debug} and endings. It is drawn, and never used to decide.
 *
 * @param events the percept of the event in each room that has one
 */
public record Truth(Map<Position, Percept> events, Position rope) {
    /** Shows the things of some layouts. Where two have a thing in the same room, the later one counts. */
    static Truth of(List<Layout> layouts) {
        Map<Position, Percept> events = new HashMap<>();
        for (Layout layout : layouts) {
            for (EventKind kind : EventKind.values()) {
                layout.rooms(kind)
                        .forEach(room -> events.put(room, kind.create().percept()));
            }
        }
        return new Truth(events, layouts.get(0).start());
    }

    public Optional<Percept> at(Position room) {
        return Optional.ofNullable(events.get(room));
    }
}
