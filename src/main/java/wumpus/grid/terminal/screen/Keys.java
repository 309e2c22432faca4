package wumpus.grid.terminal.screen;

import java.io.IOError;
import java.util.Objects;
import java.util.Optional;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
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

    /** The start of an escape sequence that is bound to nothing. */
    private static final int SEQUENCE = -8;

    private static final int LETTER = -9;
    private static final long SEQUENCE_GAP_MILLIS = 50;
    private static final int LONGEST_SEQUENCE = 64;

    private final BindingReader reader;
    private final KeyMap<Integer> bindings = bindings();
    private boolean closed;

    /** Reads from a terminal in raw mode. */
    Keys(NonBlockingReader reader) {
        this.reader = new BindingReader(reader);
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
            if (!closed && millis != FOREVER && !await(millis)) {
                return NONE;
            }
            int key = closed ? CLOSED : Objects.requireNonNullElse(reader.readBinding(bindings), CLOSED);
            closed = key == CLOSED;
            return switch (key) {
                case LETTER -> Character.toLowerCase(reader.getLastBinding().codePointAt(0));
                case SEQUENCE -> skipSequence();
                default -> key;
            };
        } catch (IOError | EndOfFileException terminalIsGone) {
            return CLOSED;
        }
    }

    /** Waits for a key and leaves it to be read. Tells whether one came in time. */
    boolean await(long millis) {
        try {
            return reader.peekCharacter(millis) != NonBlockingReader.READ_EXPIRED;
        } catch (IOError terminalIsGone) {
            return true;
        }
    }

    /** Reads up to the final letter of a sequence. Left alone, it would arrive as keys. */
    private int skipSequence() {
        for (int length = 0; length < LONGEST_SEQUENCE && await(SEQUENCE_GAP_MILLIS); length++) {
            int next = reader.readCharacter();
            if (next < ' ' || next >= '@') {
                break;
            }
        }
        return OTHER;
    }

    private static KeyMap<Integer> bindings() {
        KeyMap<Integer> keys = new KeyMap<>();
        keys.setAmbiguousTimeout(SEQUENCE_GAP_MILLIS);
        keys.setUnicode(OTHER);
        keys.setNomatch(LETTER);
        keys.bind(CLOSED, KeyMap.ctrl('D'));
        for (char letter = '!'; letter <= '~'; letter++) {
            keys.bind(OTHER, KeyMap.alt(letter));
        }
        keys.bind(ESCAPE, KeyMap.esc());
        // The last is for the Linux console's F1 to F5.
        keys.bind(SEQUENCE, "\033[", "\033O", "\033[[");
        keys.bind(UP, "\033[A", "\033OA");
        keys.bind(DOWN, "\033[B", "\033OB");
        keys.bind(RIGHT, "\033[C", "\033OC");
        keys.bind(LEFT, "\033[D", "\033OD");
        return keys;
    }
}
