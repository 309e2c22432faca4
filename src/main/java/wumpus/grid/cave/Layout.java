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
        Position start = takeFreeRoom(taken, size, dice);
        Map<EventKind, List<Position>> events = new EnumMap<>(EventKind.class);
        for (EventKind kind : EventKind.values()) {
            List<Position> rooms = new ArrayList<>();
            while (rooms.size() < kind.count()) {
                rooms.add(takeFreeRoom(taken, size, dice));
            }
            events.put(kind, rooms);
        }
        return new Layout(size, start, events);
    }

    /** Returns the rooms that hold a kind of event. */
    public List<Position> rooms(EventKind kind) {
        return events.getOrDefault(kind, List.of());
    }

    /** Picks random rooms until it finds a free one, and adds that one to {@code taken}. */
    private static Position takeFreeRoom(List<Position> taken, int size, Dice dice) {
        if (taken.size() == size * size) {
            throw new IllegalArgumentException("the rules ask for more events than size " + size + " has rooms");
        }
        Position room;
        do {
            room = Position.numbered(dice.below(size * size), size);
        } while (taken.contains(room));
        taken.add(room);
        return room;
    }
}
