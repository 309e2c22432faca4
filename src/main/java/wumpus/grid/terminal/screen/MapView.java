package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.RoomView;

/**
 * What the map shows, whatever the size of the window.
 *
 * @param rooms makes a new view of a room on each call
 * @param focus the rooms to keep in sight, the most important first
 */
record MapView(Function<Position, RoomView> rooms, List<Position> focus, Optional<Position> pointer) {
    MapView(Function<Position, RoomView> rooms, Position player) {
        this(rooms, List.of(player), Optional.empty());
    }

    MapView changing(BiConsumer<Position, RoomView> change) {
        Function<Position, RoomView> changed = room -> {
            RoomView view = rooms.apply(room);
            change.accept(room, view);
            return view;
        };
        return new MapView(changed, focus, pointer);
    }

    MapView changing(Collection<Position> some, Consumer<RoomView> change) {
        return changing((room, view) -> {
            if (some.contains(room)) {
                change.accept(view);
            }
        });
    }

    MapView colouring(Collection<Position> some, Paper paper) {
        return changing(some, view -> view.colour(paper));
    }

    /** Returns this map with some rooms that matter more than those in its focus. */
    MapView following(List<Position> first) {
        List<Position> all = new ArrayList<>(first);
        all.addAll(focus);
        return new MapView(rooms, all, pointer);
    }

    MapView pointingAt(Position room) {
        return new MapView(rooms, focus, Optional.of(room));
    }
}
