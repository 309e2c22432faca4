package wumpus.grid.terminal.screen;

import java.io.IOError;
import java.io.IOException;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;
import wumpus.grid.player.Direction;

/**
 * Reads keys. A key is a lower-case character or one of the constants here. Escape sequences are read whole, so that
 * no part of an unknown one, such as the D that ends Shift+Left, is taken for a letter.
 */
final class Keys {
    static final int ESCAPE = 27;
    static final int NONE = -1;
    static final int CLOSED = -2;
    static final int OTHER = -3;
    static final int UP = -4;
    static final int RIGHT = -5;
    static final int DOWN = -6;
    static final int LEFT = -7;

    /** As a time limit: none. */
    static final long FOREVER = 0;

    private static final int CONTROL_D = 4;
    private static final long SEQUENCE_GAP_MILLIS = 50;
    private static final int LONGEST_SEQUENCE = 64;

    private final NonBlockingReader reader;
    private boolean closed;

    /** Reads from a terminal in raw mode. */
    Keys(NonBlockingReader reader) {
        this.reader = reader;
    }

    /** Returns the direction of an arrow key or of W, A, S or D. */
    static Optional<Direction> direction(int key) {
        return switch (key) {
            case UP, 'w' -> Optional.of(Direction.NORTH);
            case RIGHT, 'd' -> Optional.of(Direction.EAST);
            case DOWN, 's' -> Optional.of(Direction.SOUTH);
            case LEFT, 'a' -> Optional.of(Direction.WEST);
            default -> Optional.empty();
        };
    }

    /** Waits for a key: {@link #NONE} if the time runs out, {@link #CLOSED} ever after Ctrl-D or a hang-up. */
    int read(long millis) {
        try {
            int first = closed ? NonBlockingReader.EOF : reader.read(millis);
            closed = first == NonBlockingReader.EOF || first == CONTROL_D;
            return switch (first) {
                case NonBlockingReader.READ_EXPIRED -> NONE;
                case NonBlockingReader.EOF, CONTROL_D -> CLOSED;
                case ESCAPE -> afterEscape();
                default -> Character.toLowerCase(first);
            };
        } catch (IOException | IOError terminalIsGone) {
            return CLOSED;
        }
    }

    /** Waits for a key and leaves it to be read. Tells whether one came in time. */
    boolean await(long millis) {
        try {
            return reader.peek(millis) != NonBlockingReader.READ_EXPIRED;
        } catch (IOException | IOError terminalIsGone) {
            return true;
        }
    }

    private int afterEscape() throws IOException {
        int second = reader.peek(SEQUENCE_GAP_MILLIS);
        if (second < 0 || second == ESCAPE) {
            return ESCAPE;
        }
        reader.read();
        if (second != '[' && second != 'O') {
            return OTHER;
        }
        int last = reader.read(SEQUENCE_GAP_MILLIS);
        int length = 1;
        // Parameters come before the final letter. The Linux console's F1 to F5 have a second bracket there.
        while (((last >= ' ' && last < '@') || (last == '[' && length == 1)) && length < LONGEST_SEQUENCE) {
            last = reader.read(SEQUENCE_GAP_MILLIS);
            length++;
        }
        return switch (length == 1 ? last : OTHER) {
            case 'A' -> UP;
            case 'B' -> DOWN;
            case 'C' -> RIGHT;
            case 'D' -> LEFT;
            default -> OTHER;
        };
    }
}
