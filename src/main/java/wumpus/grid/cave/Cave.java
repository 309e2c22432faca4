package wumpus.grid.cave;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** A square grid of rooms, as it stands at this moment of a game. */
public final class Cave {
    private final ArrayList<ArrayList<Room>> rows = new ArrayList<>();
    private final Map<Event, Position> places = new LinkedHashMap<>();

    /** Creates the rooms and puts each event where the layout says. */
    public Cave(Layout layout) {
        for (int row = 0; row < layout.size(); row++) {
            ArrayList<Room> rooms = new ArrayList<>(layout.size());
            for (int column = 0; column < layout.size(); column++) {
                rooms.add(new Room());
            }
            rows.add(rooms);
        }
        for (EventKind kind : EventKind.values()) {
            for (Position room : layout.rooms(kind)) {
                place(kind.create(), room);
            }
        }
    }

    /** Returns the number of rooms along a side. */
    public int size() {
        return rows.size();
    }

    /** Returns the room at a position, which must be inside the cave. */
    public Room room(Position position) {
        return rows.get(position.row()).get(position.column());
    }

    /** Returns what can be sensed from a room. */
    public Percepts perceptsAt(Position position) {
        Percepts percepts = Percepts.NONE;
        for (Position neighbour : position.neighbours(size())) {
            Optional<Event> event = room(neighbour).event();
            if (event.isPresent()) {
                percepts = percepts.with(event.get().percept());
            }
        }
        return percepts;
    }

    /** Returns the events that are in the cave now. */
    public List<Event> events() {
        return List.copyOf(places.keySet());
    }

    /** Returns the rooms that hold an event now. */
    public List<Position> eventRooms() {
        return List.copyOf(places.values());
    }

    /** Puts an event in an empty room, taking it from its old room if it had one. */
    void place(Event event, Position position) {
        remove(event);
        room(position).put(event);
        places.put(event, position);
    }

    /** Takes an event out of the cave, if it is in it. */
    void remove(Event event) {
        Position position = places.remove(event);
        if (position != null) {
            room(position).clear();
        }
    }

    /** Returns a new list of the rooms with no event, in reading order. */
    List<Position> emptyRooms() {
        List<Position> empty = Position.all(size());
        empty.removeIf(position -> room(position).event().isPresent());
        return empty;
    }
}
