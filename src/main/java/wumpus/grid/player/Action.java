package wumpus.grid.player;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One turn's choice: move a room, or fire an arrow. */
public record Action(Kind kind, Direction direction) {
    private static final Map<String, Action> BY_WORDS = byWords();

    /** The four moves and the four shots. */
    public static final List<Action> ALL = List.copyOf(BY_WORDS.values());

    /** Whether the player moves or shoots. */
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
        return Optional.ofNullable(BY_WORDS.get(words));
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

    /** Maps the words of each action to the action, clockwise from north. */
    private static Map<String, Action> byWords() {
        Map<String, Action> actions = new LinkedHashMap<>();
        for (Direction direction : Direction.ALL) {
            for (Action action : List.of(move(direction), shoot(direction))) {
                actions.put(action.toString(), action);
            }
        }
        return actions;
    }
}
