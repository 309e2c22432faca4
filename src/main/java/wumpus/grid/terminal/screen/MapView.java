package wumpus.grid.terminal.screen;

import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.grid.terminal.map.RoomView;

/**
 * What the map shows, whatever the size of the window.
 *
 * @param focus the room to keep in sight
 */
record MapView(int size, Position focus, Function<Position, RoomView> rooms, Ink walls) {
    private static final List<RoomShape> LARGEST_FIRST =
            List.of(RoomShape.TALL, RoomShape.MEDIUM, RoomShape.FLAT, RoomShape.TINY);

    MapView marking(Collection<Position> marked, char mark) {
        return changing((room, view) -> marked.contains(room) ? view.marked(mark) : view);
    }

    MapView changing(BiFunction<Position, RoomView, RoomView> change) {
        return new MapView(size, focus, room -> change.apply(room, rooms.apply(room)), walls);
    }

    MapView following(Position room) {
        return new MapView(size, room, rooms, walls);
    }

    MapView lit(Ink ink) {
        return new MapView(size, focus, rooms, ink);
    }

    /** Picks the largest rooms in which the whole cave fits, with its row and column numbers. If none do, it shows the part around the focus. */
    MapDrawing fit(int columns, int lines) {
        int width = columns - MapDrawing.margin(size);
        int height = lines - 1;
        for (RoomShape shape : LARGEST_FIRST) {
            if (shape.columnsFor(size) <= width && shape.linesFor(size) <= height) {
                return MapDrawing.whole(size, shape);
            }
        }
        RoomShape shape = RoomShape.FLAT;
        return MapDrawing.around(focus, size, shape, shape.roomsAcross(width), shape.roomsDown(height));
    }
}
