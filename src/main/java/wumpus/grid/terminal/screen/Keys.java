package wumpus.grid.terminal.screen;

import java.io.IOError;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jline.keymap.BindingReader;
import org.jline.keymap.KeyMap;
import org.jline.reader.EndOfFileException;
import org.jline.utils.NonBlockingReader;

/**
 * Reads keys and clicks. Escape sequences are read whole, so that no part of an unknown one, such as the D that ends
 * Shift+Left, is taken for a letter.
 */
final class Keys {

    // These codes are not keys yet: each says how the rest of the input is to be read.
    private static final int LETTER = -100;
    private static final int SEQUENCE = -101;
    private static final int MOUSE = -102;
    private static final int OLD_MOUSE = -103;
    private static final int PASTE = -104;

    private static final String END_OF_PASTE = "\033[201~";
    private static final long PASTE_GAP_MILLIS = 2_000;
    private static final long SEQUENCE_GAP_MILLIS = 50;
    private static final int LONGEST_SEQUENCE = 64;
    private static final Pattern PRESS = Pattern.compile("(\\d{1,4});(\\d{1,4});(\\d{1,4})M");

    private final BindingReader reader;
    private final KeyMap<Integer> bindings = bindings();
    private final int rightButton;
    private boolean closed;

    /** The terminal must be in raw mode. */
    Keys(NonBlockingReader reader, boolean windows) {
        // On Windows, JLine swaps the numbers of the right and the middle button.
        rightButton = windows ? 1 : 2;
        this.reader = new BindingReader(reader);
    }

    /** Waits for a key. It is {@link Key#CLOSED} ever after Ctrl-D or a hang-up. */
    Key read() {
        try {
            int code = closed ? Key.CLOSED : Objects.requireNonNullElse(reader.readBinding(bindings), Key.CLOSED);
            closed = code == Key.CLOSED;
            return switch (code) {
                case LETTER ->
                    new Key(Character.toLowerCase(reader.getLastBinding().codePointAt(0)));
                case SEQUENCE, MOUSE -> readRestOfSequence(code == MOUSE);
                // Three characters, each a number plus 32. Windows reports clicks so, as do old terminals.
                case OLD_MOUSE -> click(nextOfSequence() - ' ', nextOfSequence() - ' ', nextOfSequence() - ' ');
                case PASTE -> skipPaste();
                default -> new Key(code);
            };
        } catch (IOError | EndOfFileException terminalIsGone) {
            return new Key(Key.CLOSED);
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

    /** Reads up to the final letter of a sequence, which may be a click. */
    private Key readRestOfSequence(boolean isMouse) {
        StringBuilder rest = new StringBuilder();
        int next;
        do {
            next = nextOfSequence();
            rest.append((char) next);
        } while (next >= ' ' && next < '@' && rest.length() < LONGEST_SEQUENCE);
        Matcher press = PRESS.matcher(rest);
        return isMouse && press.matches()
                ? click(
                        Integer.parseInt(press.group(1)),
                        Integer.parseInt(press.group(2)),
                        Integer.parseInt(press.group(3)))
                : new Key(Key.OTHER);
    }

    /** Reads to the end of a paste, whose letters would otherwise play. */
    private Key skipPaste() {
        int matched = 0;
        while (matched < END_OF_PASTE.length() && await(PASTE_GAP_MILLIS)) {
            int next = reader.readCharacter();
            if (next < 0) {
                break;
            }
            matched = next == END_OF_PASTE.charAt(matched) ? matched + 1 : next == Key.ESCAPE ? 1 : 0;
        }
        return new Key(Key.OTHER);
    }

    private int nextOfSequence() {
        return await(SEQUENCE_GAP_MILLIS) ? reader.readCharacter() : -1;
    }

    private Key click(int button, int column, int line) {
        return new Key(
                button == 0 ? Key.LEFT_CLICK : button == rightButton ? Key.RIGHT_CLICK : Key.OTHER,
                column - 1,
                line - 1);
    }

    private static KeyMap<Integer> bindings() {
        KeyMap<Integer> keys = new KeyMap<>();
        keys.setAmbiguousTimeout(SEQUENCE_GAP_MILLIS);
        keys.setUnicode(Key.OTHER);
        keys.setNomatch(LETTER);
        keys.bind(Key.CLOSED, KeyMap.ctrl('D'));
        keys.bind(Key.ENTER, "\r", "\n");
        for (char letter = '!'; letter <= '~'; letter++) {
            keys.bind(Key.OTHER, KeyMap.alt(letter));
        }
        keys.bind(Key.ESCAPE, KeyMap.esc());
        // The Linux console starts F1 to F5 with two brackets.
        keys.bind(SEQUENCE, "\033[", "\033O", "\033[[");
        keys.bind(PASTE, "\033[200~");
        keys.bind(MOUSE, "\033[<");
        keys.bind(OLD_MOUSE, "\033[M");
        keys.bind(Key.UP, "\033[A", "\033OA");
        keys.bind(Key.DOWN, "\033[B", "\033OB");
        keys.bind(Key.RIGHT, "\033[C", "\033OC");
        keys.bind(Key.LEFT, "\033[D", "\033OD");
        return keys;
    }
}
