package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One turn's choice: move a room, or fire an arrow. */
public record Action(Kind kind, Direction direction) {
    /** The four moves and the four shots. */
    public static final List<Action> ALL = all();

    /** What she does. */
    public enum Kind {
        MOVE,
        SHOOT
    }

    /** Returns the move in a direction. */
    public static Action move(Direction direction) {
        return new Action(Kind.MOVE, direction);
    }

    /** Returns the shot in a direction. */
    public static Action shoot(Direction direction) {
        return new Action(Kind.SHOOT, direction);
    }

    /** Returns the action whose {@link #toString} is exactly the given words, if there is one. */
    public static Optional<Action> named(String words) {
        return ALL.stream().filter(action -> action.toString().equals(words)).findFirst();
    }

    /** Tells whether this fires an arrow. */
    public boolean isShot() {
        return kind == Kind.SHOOT;
    }

    /** Returns the action as a person would type it, such as "shoot north". */
    @Override
    public String toString() {
        return (isShot() ? "shoot " : "move ") + direction.word();
    }

    private static List<Action> all() {
        List<Action> actions = new ArrayList<>();
        for (Direction direction : Direction.ALL) {
            actions.add(move(direction));
            actions.add(shoot(direction));
        }
        return List.copyOf(actions);
    }
}
