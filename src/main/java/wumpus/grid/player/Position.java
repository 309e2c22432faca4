package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a room is, counted from 0 at the top left. People are shown positions counted from 1. */
public record Position(int row, int column) implements Comparable<Position> {
    /** Returns the room with the given number in reading order, in a cave of the given size. */
    public static Position numbered(int index, int size) {
        return new Position(index / size, index % size);
    }

    /** Returns every room of a cave of the given size, in reading order. */
    public static List<Position> all(int size) {
        List<Position> rooms = new ArrayList<>(size * size);
        for (int index = 0; index < size * size; index++) {
            rooms.add(numbered(index, size));
        }
        return rooms;
    }

    /** Returns this room's number in reading order, in a cave of the given size. */
    public int index(int size) {
        return row * size + column;
    }

    /** Returns the next position in a direction, which may be outside the cave. */
    public Position step(Direction direction) {
        return new Position(row + direction.down, column + direction.right);
    }

    /** Tells whether this is a room of a cave of the given size. */
    public boolean isInside(int size) {
        return row >= 0 && row < size && column >= 0 && column < size;
    }

    /** Returns the number of steps to another room, ignoring any dangers on the way. */
    public int distance(Position other) {
        return Math.abs(row - other.row) + Math.abs(column - other.column);
    }

    /** Returns the two to four rooms next to this one, clockwise from north. */
    public List<Position> neighbours(int size) {
        List<Position> rooms = new ArrayList<>(4);
        for (Direction direction : Direction.ALL) {
            Position next = step(direction);
            if (next.isInside(size)) {
                rooms.add(next);
            }
        }
        return rooms;
    }

    /** Returns the rooms that an arrow fired from here would fly through, nearest first. */
    public List<Position> lineOfFire(Direction direction, int size) {
        List<Position> rooms = new ArrayList<>(Rules.ARROW_RANGE);
        Position next = step(direction);
        while (next.isInside(size) && rooms.size() < Rules.ARROW_RANGE) {
            rooms.add(next);
            next = next.step(direction);
        }
        return rooms;
    }

    /** Compares rooms in reading order. */
    @Override
    public int compareTo(Position other) {
        return row != other.row ? Integer.compare(row, other.row) : Integer.compare(column, other.column);
    }

    // Written by hand: Java builds a record's equals and hashCode at first use, which adds 40 ms to the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that && row == that.row && column == that.column;
    }

    @Override
    public int hashCode() {
        return index(Rules.MAX_SIZE);
    }

    @Override
    public String toString() {
        return "row " + (row + 1) + ", column " + (column + 1);
    }
}
