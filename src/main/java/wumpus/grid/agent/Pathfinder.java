package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** Breadth-first search of a grid. It reuses its arrays, so a search costs only as much as the rooms it looks at. */
public final class Pathfinder {
    private final int size;
    private final int[] seenInSearch;
    private final Direction[] enteredBy;
    private int search;

    public Pathfinder(int size) {
        this.size = size;
        seenInSearch = new int[size * size];
        enteredBy = new Direction[size * size];
    }

    int size() {
        return size;
    }

    /** Returns the shortest route to a goal, entering only rooms that {@code open} accepts. The start may be a goal. */
    public Optional<Route> nearest(Position start, Predicate<Position> open, Predicate<Position> goal) {
        return search(start, open, goal, new ArrayList<>()).map(end -> traceBack(start, end));
    }

    /** Returns every room that can be reached through open rooms, nearest first. */
    public List<Position> region(Position start, Predicate<Position> open) {
        List<Position> reached = new ArrayList<>();
        search(start, open, room -> false, reached);
        return reached;
    }

    /** Returns the nearest goal, and lists the rooms that were reached before it. */
    private Optional<Position> search(
            Position start, Predicate<Position> open, Predicate<Position> goal, List<Position> reached) {
        search++;
        reached.add(start);
        seenInSearch[start.index(size)] = search;
        if (goal.test(start)) {
            return Optional.of(start);
        }
        for (int head = 0; head < reached.size(); head++) {
            for (Direction direction : Direction.ALL) {
                Position next = reached.get(head).step(direction);
                if (next.isInside(size) && seenInSearch[next.index(size)] != search && open.test(next)) {
                    seenInSearch[next.index(size)] = search;
                    enteredBy[next.index(size)] = direction;
                    if (goal.test(next)) {
                        return Optional.of(next);
                    }
                    reached.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private Route traceBack(Position start, Position end) {
        List<Direction> steps = new ArrayList<>();
        for (Position room = end; !room.equals(start); room = room.step(enteredBy[room.index(size)].opposite())) {
            steps.add(enteredBy[room.index(size)]);
        }
        Collections.reverse(steps);
        return new Route(Collections.unmodifiableList(steps), end);
    }
}
