package wumpus.grid.player;

/** One turn's choice: move a room, or fire an arrow. */
public record Action(Kind kind, Direction direction) {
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

    /** Tells whether this fires an arrow. */
    public boolean isShot() {
        return kind == Kind.SHOOT;
    }

    /** Returns the action as a person would type it, such as "shoot north". */
    @Override
    public String toString() {
        return (isShot() ? "shoot " : "move ") + direction.word();
    }
}
