package wumpus.grid.terminal.jline;

import java.util.Optional;
import wumpus.grid.player.Direction;

/**
 * A key or a click.
 *
 * @param code a lower-case character, or one of the constants here
 * @param x the column of a click, from 0
 * @param y its line
 * @param isEarly whether it came before the picture was drawn, so that the player cannot have seen that
 */
public record Key(int code, int x, int y, boolean isEarly) {
    public static final int ENTER = '\r';
    public static final int ESCAPE = 27;
    /** The time ran out. */
    public static final int NONE = -1;
    /** Ctrl-D, or the terminal has gone. */
    public static final int CLOSED = -2;
    /** Something that the game does not use, such as the release of a button. */
    public static final int OTHER = -3;

    public static final int UP = -4;
    public static final int RIGHT = -5;
    public static final int DOWN = -6;
    public static final int LEFT = -7;
    public static final int LEFT_CLICK = -8;
    public static final int RIGHT_CLICK = -9;

    /** Text that was pasted, or came too quickly to have been typed, and has been dropped. */
    public static final int PASTE = -10;

    /** A letter that is not Latin, as from a Russian keyboard layout. */
    public static final int FOREIGN = -11;

    /** Ctrl-L. */
    public static final int REDRAW = 12;

    /** Ctrl-Z. */
    public static final int SUSPEND = 26;

    /** The name of {@link #NONE} in a table of keys. */
    public static final String TIME_IS_UP = "Time is up";

    /** Makes a key press, which has no place on the screen. */
    public Key(int code) {
        this(code, 0, 0, false);
    }

    public boolean isCharacter() {
        return code >= 0 || code == FOREIGN;
    }

    /** Tells whether the player has pressed something. */
    public boolean isAPress() {
        return code != NONE && code != OTHER && code != PASTE;
    }

    /** Tells whether it asks to leave the program. */
    public boolean quits() {
        return code == 'q' || code == CLOSED;
    }

    /** Tells whether it is the key with a name, such as "h", "Enter" or "Left/Right". "WASD" includes the arrow keys. */
    public boolean is(String name) {
        return switch (name) {
            case "Enter" -> code == ENTER;
            case "Esc" -> code == ESCAPE;
            case "Space" -> code == ' ';
            case TIME_IS_UP -> code == NONE;
            case "Tab" -> code == '\t';
            case "Click" -> code == LEFT_CLICK;
            case "Right-click" -> code == RIGHT_CLICK;
            case "WASD", "Arrows" -> direction().isPresent();
            case "Up/Down" -> code == UP || code == DOWN || code == 'w' || code == 's';
            case "Left/Right" -> code == LEFT || code == RIGHT || code == 'a' || code == 'd';
            default -> name.length() == 1 && code == name.charAt(0);
        };
    }

    /** Returns 1 for a key that points down or right, and -1 for one that points up or left. */
    public int step() {
        Direction way = direction().orElseThrow();
        return way == Direction.SOUTH || way == Direction.EAST ? 1 : -1;
    }

    /** Returns the direction of an arrow key or of W, A, S or D. */
    public Optional<Direction> direction() {
        return switch (code) {
            case UP, 'w' -> Optional.of(Direction.NORTH);
            case RIGHT, 'd' -> Optional.of(Direction.EAST);
            case DOWN, 's' -> Optional.of(Direction.SOUTH);
            case LEFT, 'a' -> Optional.of(Direction.WEST);
            default -> Optional.empty();
        };
    }
}
