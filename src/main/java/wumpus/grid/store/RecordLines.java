package wumpus.grid.store;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.Optional;
import wumpus.text.BadFileException;
import wumpus.text.Lines;

/** Reads the lines of a record one by one, skipping blank ones. It can tell if the last line was cut short. */
final class RecordLines {
    private static final String TOO_LONG = "(a very long line)";

    private final String file;
    private final Lines rest;
    private int number;
    private String line = "";

    RecordLines(String file, Reader text) {
        this.file = file;
        rest = new Lines(text);
    }

    /** Moves to the next line, and tells whether there was one. */
    boolean advance() throws BadFileException {
        try {
            Optional<String> next;
            do {
                number++;
                next = rest.next().map(String::strip);
            } while (next.filter(String::isEmpty).isPresent());
            line = next.orElse("");
        } catch (Lines.TooLongException e) {
            // It cannot be right, and the parser says what was expected instead.
            line = TOO_LONG;
        } catch (IOException e) {
            throw BadFileException.unreadable(Path.of(file), e);
        }
        return !line.isEmpty();
    }

    /** Returns the line, without the spaces around it. */
    String line() {
        return line;
    }

    /** Returns the line's number, from 1. */
    int number() {
        return number;
    }

    /** Tells whether this is the last line and has no newline. */
    boolean lacksNewline() {
        return !rest.hadNewline() && !line.equals(TOO_LONG);
    }

    /** Tells whether this line is only the start of {@code whole}, because writing stopped in the middle of it. */
    boolean isStartOf(String whole) {
        return lacksNewline() && whole.startsWith(line) && !whole.equals(line);
    }

    /** Returns an exception that names the file and this line. */
    BadFileException fault(String cause) {
        return new BadFileException(file, number, cause);
    }
}
