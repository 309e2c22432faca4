package wumpus.grid.cave;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One square of the cave, holding at most one event. */
public final class Room {
    private @Nullable Event event;

    Room() {}

    /** Returns the event here, if there is one. */
    public Optional<Event> event() {
        return Optional.ofNullable(event);
    }

    /** Puts an event here. The room must be empty. */
    void put(Event arrival) {
        if (event != null) {
            throw new IllegalStateException("a room holds one event at most");
        }
        event = arrival;
    }

    /** Leaves the room empty. */
    void clear() {
        event = null;
    }
}
