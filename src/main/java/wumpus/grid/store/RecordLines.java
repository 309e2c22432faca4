package wumpus.grid.store;

import java.util.Iterator;

/** Steps through the lines of a record that are not blank, and knows whether the last one was cut short. */
final class RecordLines {
    private final String file;
    private final Iterator<String> rest;
    private final boolean endsInNewline;
    private int number;
    private String line = "";

    /** Starts before the first line of a file's text. */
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

    /** Tells whether the text stops in this line, before its newline. */
    boolean lacksNewline() {
        return !endsInNewline && !rest.hasNext();
    }

    /** Tells whether this line is what is left of a longer one, when writing stopped. */
    boolean isStartOf(String whole) {
        return lacksNewline() && whole.startsWith(line) && !whole.equals(line);
    }

    /** Returns the exception that blames this line. */
    BadFileException fault(String cause) {
        return new BadFileException(file, number, cause);
    }
}
