package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** Breadth-first search of a grid. It keeps its arrays, so a search costs only as much as the rooms it looks at. */
final class Pathfinder {
    private final int size;
    private final int[] seenInSearch;
    private final Direction[] firstStep;
    private final List<Position> reached = new ArrayList<>();
    private int search;

    /** Prepares to search caves of one size. */
    Pathfinder(int size) {
        this.size = size;
        seenInSearch = new int[size * size];
        firstStep = new Direction[size * size];
    }

    /** Returns the nearest goal, perhaps the start itself, that can be reached through open rooms. */
    Optional<Position> nearest(Position start, Predicate<Position> open, Predicate<Position> goal) {
        search++;
        reached.clear();
        reached.add(start);
        seenInSearch[start.index(size)] = search;
        if (goal.test(start)) {
            return Optional.of(start);
        }
        for (int head = 0; head < reached.size(); head++) {
            Position room = reached.get(head);
            for (Direction direction : Direction.ALL) {
                Position next = room.step(direction);
                if (next.isInside(size) && seenInSearch[next.index(size)] != search && open.test(next)) {
                    seenInSearch[next.index(size)] = search;
                    firstStep[next.index(size)] = head == 0 ? direction : firstStep[room.index(size)];
                    if (goal.test(next)) {
                        return Optional.of(next);
                    }
                    reached.add(next);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns every room that can be reached through open rooms, nearest first. */
    List<Position> region(Position start, Predicate<Position> open) {
        nearest(start, open, room -> false);
        return List.copyOf(reached);
    }

    /** Returns the first move towards a room that the latest search reached, other than its start. */
    Action stepTowards(Position room) {
        return Action.move(firstStep[room.index(size)]);
    }
}
