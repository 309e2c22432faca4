package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;
import wumpus.grid.terminal.map.Tag;
import wumpus.text.Text;

/**
 * What the map shows, whatever the size of the window.
 *
 * @param focus the room to keep in sight
 * @param tags the rooms that are lit, each with its letter, {@link #LIT} or {@link #POINTER}
 */
record MapView(int size, Position focus, Function<Position, RoomView> rooms, Map<Position, String> tags, Ink walls) {
    static final String LIT = " ";
    static final String POINTER = "+";

    private static final List<RoomShape> LARGEST_FIRST =
            List.of(RoomShape.TALL, RoomShape.MEDIUM, RoomShape.FLAT, RoomShape.TINY);
    private static final int MOST_SPELLED_OUT = 8;

    MapView(int size, Position focus, Function<Position, RoomView> rooms) {
        this(size, focus, rooms, Map.of(), Ink.FAINT);
    }

    RoomView room(Position room) {
        return rooms.apply(room).tagged(tags.getOrDefault(room, ""));
    }

    MapView marking(Collection<Position> marked, char mark) {
        return changing((room, view) -> marked.contains(room) ? view.marked(mark) : view);
    }

    MapView changing(BiFunction<Position, RoomView, RoomView> change) {
        return new MapView(size, focus, room -> change.apply(room, rooms.apply(room)), tags, walls);
    }

    MapView tagging(Map<Position, String> more) {
        Map<Position, String> all = new LinkedHashMap<>(tags);
        all.putAll(more);
        return new MapView(size, focus, rooms, all, walls);
    }

    MapView following(Position room) {
        return new MapView(size, room, rooms, tags, walls);
    }

    MapView lit(Ink ink) {
        return new MapView(size, focus, rooms, tags, ink);
    }

    /** Returns the room that the pointer is on, if there is one. */
    Optional<Position> pointer() {
        return POINTER.equals(tags.get(focus)) ? Optional.of(focus) : Optional.empty();
    }

    /**
     * Picks the largest rooms in which the whole cave fits, with all its notes. If none do, it shows the part around
     * the focus.
     */
    MapDrawing fit(int columns, int lines) {
        int width = columns - MapDrawing.margin(size);
        int height = lines - 1;
        for (RoomShape shape : LARGEST_FIRST) {
            if (shape.columnsFor(size) <= width && shape.linesFor(size) <= height && showsEveryClue(shape)) {
                return MapDrawing.whole(size, shape);
            }
        }
        RoomShape shape = RoomShape.FLAT;
        return MapDrawing.around(focus, size, shape, shape.roomsAcross(width), shape.roomsDown(height));
    }

    /** Says where the lit rooms are that a drawing leaves out. */
    List<Message> outOfView(MapDrawing drawing) {
        List<String> places = new ArrayList<>();
        List<String> unnamed = new ArrayList<>();
        for (Map.Entry<Position, String> tag : tags.entrySet()) {
            if (!drawing.shows(tag.getKey())) {
                if (tag.getValue().equals(LIT)) {
                    unnamed.add(tag.getKey().toString());
                } else {
                    places.add(new Tag(tag.getValue()).inBrackets() + " is " + tag.getKey());
                }
            }
        }
        Collections.sort(places);
        places.addAll(unnamed.size() > MOST_SPELLED_OUT ? List.of(Text.count(unnamed.size(), "lit room")) : unnamed);
        return places.isEmpty()
                ? List.of()
                : List.of(new Message("Out of view: " + String.join("; ", places) + ".", Ink.FAINT));
    }

    private boolean showsEveryClue(RoomShape shape) {
        for (Position room : Position.all(size)) {
            if (!shape.shows(POINTER.equals(tags.get(room)) ? rooms.apply(room) : room(room))) {
                return false;
            }
        }
        return true;
    }
}
