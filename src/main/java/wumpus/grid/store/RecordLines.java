package wumpus.grid.store;

import java.util.Iterator;
import wumpus.text.BadFileException;

/** Reads the lines of a record one by one, skipping blank ones. It can tell if the last line was cut short. */
final class RecordLines {
    private final String file;
    private final Iterator<String> rest;
    private final boolean endsInNewline;
    private int number;
    private String line = "";

    RecordLines(String file, String text) {
        this.file = file;
        rest = text.lines().iterator();
        endsInNewline = text.endsWith("\n");
    }

    /** Moves to the next line, and tells whether there was one. */
    boolean advance() {
        line = "";
        while (line.isEmpty() && rest.hasNext()) {
            line = rest.next().strip();
            number++;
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
        return !endsInNewline && !rest.hasNext();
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
