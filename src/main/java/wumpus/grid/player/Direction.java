package wumpus.grid.player;

import java.util.List;
import java.util.Locale;

/** A compass point. North is up. */
public enum Direction {
    NORTH(-1, 0),
    EAST(0, 1),
    SOUTH(1, 0),
    WEST(0, -1);

    /** The four points, clockwise from north. */
    public static final List<Direction> ALL = List.of(values());

    final int down;
    final int right;

    Direction(int down, int right) {
        this.down = down;
        this.right = right;
    }

    /** Returns the direction that leads back. */
    public Direction opposite() {
        return switch (this) {
            case NORTH -> SOUTH;
            case EAST -> WEST;
            case SOUTH -> NORTH;
            case WEST -> EAST;
        };
    }

    /** Returns the name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
