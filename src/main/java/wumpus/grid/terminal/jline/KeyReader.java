package wumpus.grid.terminal.jline;

import java.io.IOException;
import org.jline.utils.NonBlockingReader;

/**
 * Reads keys and clicks. Escape sequences are read whole, so that no part of an unknown one, such as the D that ends
 * Shift+Left, is taken for a letter.
 */
final class KeyReader {
    private static final int CTRL_D = 4;
    private static final String END_OF_PASTE = "\033[201~";
    private static final long POLL_MILLIS = 100;
    private static final long PASTE_GAP_MILLIS = 2_000;

    /** A slow link can split a sequence. So an Esc is a key of its own only if nothing follows it for this long. */
    private static final long SEQUENCE_GAP_MILLIS = 350;

    /** A letter that follows an Esc this closely was pressed with Alt. */
    private static final long ALT_GAP_MILLIS = 30;

    private static final int LONGEST_SEQUENCE = 64;
    private static final String PRESS = "<\\d{1,4};\\d{1,4};\\d{1,4}M";

    private final NonBlockingReader reader;
    private final int rightButton;
    private boolean afterEscape;
    private boolean isInASequence;

    /** The terminal must be in raw mode. */
    KeyReader(NonBlockingReader reader, boolean windows) {
        // On Windows, JLine swaps the numbers of the right and the middle button.
        rightButton = windows ? 1 : 2;
        this.reader = reader;
    }

    /** Waits for a key. It is {@link Key#CLOSED} after Ctrl-D or a hang-up. */
    Key read() {
        try {
            int letter;
            do {
                // A read with no limit would hold a lock, and then Ctrl-C could not close the terminal.
                letter = reader.read(POLL_MILLIS);
            } while (letter == NonBlockingReader.READ_EXPIRED);
            boolean isLate = letter >= ' ' && (isInASequence || (afterEscape && (letter == '[' || letter == 'O')));
            boolean isFinal = isInASequence && letter >= '@';
            isInASequence = isLate && !isFinal;
            Key key = switch (letter) {
                case NonBlockingReader.EOF, CTRL_D -> new Key(Key.CLOSED);
                case '\r', '\n' -> new Key(Key.ENTER);
                case Key.ESCAPE -> readAfterEscape();
                // The end of a sequence that has come too late is dropped, or its letter would count as a key.
                default -> new Key(isLate ? Key.OTHER : letter < 128 ? Character.toLowerCase(letter) : Key.FOREIGN);
            };
            afterEscape = key.code() == Key.ESCAPE;
            return key;
        } catch (IOException terminalIsGone) {
            return new Key(Key.CLOSED);
        }
    }

    /** Waits for a key and leaves it to be read. Tells whether one came in time. */
    boolean await(long millis) {
        try {
            return reader.peek(millis) != NonBlockingReader.READ_EXPIRED;
        } catch (IOException terminalIsGone) {
            return true;
        }
    }

    private Key readAfterEscape() throws IOException {
        boolean withAlt = await(ALT_GAP_MILLIS);
        int next = reader.peek(SEQUENCE_GAP_MILLIS);
        if (next == '[' || next == 'O') {
            nextOfSequence();
            return readSequence();
        } else if (withAlt && next > ' ') {
            nextOfSequence();
            return new Key(Key.OTHER);
        }
        return new Key(Key.ESCAPE);
    }

    /** Reads up to the final letter of a sequence. */
    private Key readSequence() throws IOException {
        StringBuilder text = new StringBuilder();
        int next;
        do {
            next = nextOfSequence();
            text.append((char) next);
            // The Linux console starts F1 to F5 with two brackets.
        } while (((next >= ' ' && next < '@') || next == '[') && text.length() < LONGEST_SEQUENCE);
        isInASequence = next == NonBlockingReader.READ_EXPIRED;
        String rest = text.toString();
        return switch (rest) {
            case "A" -> new Key(Key.UP);
            case "B" -> new Key(Key.DOWN);
            case "C" -> new Key(Key.RIGHT);
            case "D" -> new Key(Key.LEFT);
            case "200~" -> skipPaste();
            // A click on Windows or an old terminal: the button, the column and the line, each plus 32.
            case "M" -> click(nextOfSequence() - ' ', nextOfSequence() - ' ', nextOfSequence() - ' ');
            default -> {
                String[] parts = rest.split("[<;M]", -1);
                yield rest.matches(PRESS)
                        ? click(Integer.parseInt(parts[1]), Integer.parseInt(parts[2]), Integer.parseInt(parts[3]))
                        : new Key(Key.OTHER);
            }
        };
    }

    /** Reads to the end of a paste, whose letters would otherwise count as keys. */
    private Key skipPaste() throws IOException {
        int matched = 0;
        for (int next = 0; matched < END_OF_PASTE.length() && next >= 0; ) {
            next = reader.read(PASTE_GAP_MILLIS);
            matched = next == END_OF_PASTE.charAt(matched) ? matched + 1 : next == Key.ESCAPE ? 1 : 0;
        }
        return new Key(Key.PASTE);
    }

    private int nextOfSequence() throws IOException {
        return reader.read(SEQUENCE_GAP_MILLIS);
    }

    private Key click(int button, int column, int line) {
        int code = button == 0 ? Key.LEFT_CLICK : button == rightButton ? Key.RIGHT_CLICK : Key.OTHER;
        return new Key(code, column - 1, line - 1, false);
    }
}
