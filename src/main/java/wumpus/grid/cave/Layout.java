package wumpus.grid.cave;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import wumpus.chance.Dice;
import wumpus.grid.player.Position;

/** Where everything is when a game starts, each thing in a room of its own. The rope hangs in the start room. */
public record Layout(int size, Position start, Map<EventKind, List<Position>> events) {
    /** Puts each kind's rooms in reading order, so that equal caves have equal layouts. */
    public Layout {
        Map<EventKind, List<Position>> ordered = new EnumMap<>(EventKind.class);
        for (EventKind kind : EventKind.values()) {
            List<Position> rooms = new ArrayList<>(events.getOrDefault(kind, List.of()));
            Collections.sort(rooms);
            ordered.put(kind, List.copyOf(rooms));
        }
        events = Collections.unmodifiableMap(ordered);
    }

    /** Deals a cave: places everything at random, so that all layouts are equally likely. */
    public static Layout deal(int size, Dice dice) {
        List<Position> taken = new ArrayList<>();
        takeFreeRoom(taken, size, dice);
        for (EventKind kind : EventKind.values()) {
            for (int i = 0; i < kind.count(); i++) {
                takeFreeRoom(taken, size, dice);
            }
        }
        return of(size, taken);
    }

    /** Makes a layout from a list such as {@link #allRooms} gives. */
    public static Layout of(int size, List<Position> rooms) {
        Map<EventKind, List<Position>> events = new EnumMap<>(EventKind.class);
        int next = 1;
        for (EventKind kind : EventKind.values()) {
            events.put(kind, rooms.subList(next, next + kind.count()));
            next += kind.count();
        }
        return new Layout(size, rooms.get(0), events);
    }

    /** Lists the start room, and then the rooms of each kind of event. */
    public List<Position> allRooms() {
        List<Position> rooms = new ArrayList<>(List.of(start));
        for (EventKind kind : EventKind.values()) {
            rooms.addAll(rooms(kind));
        }
        return rooms;
    }

    /** Returns the rooms that hold a kind of event. */
    public List<Position> rooms(EventKind kind) {
        return events.getOrDefault(kind, List.of());
    }

    /** Picks random rooms until it finds a free one, and adds that one to {@code taken}. */
    private static void takeFreeRoom(List<Position> taken, int size, Dice dice) {
        if (taken.size() == size * size) {
            throw new IllegalArgumentException("the rules ask for more events than size " + size + " has rooms");
        }
        Position room;
        do {
            room = Position.numbered(dice.below(size * size), size);
        } while (taken.contains(room));
        taken.add(room);
    }
}
