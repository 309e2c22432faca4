package wumpus.text;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;

/** Reads lines of limited length, so that endless input cannot fill the memory. LF, CRLF and CR all end a line. */
public final class Lines {
    /** The longest line that a person or a client may type. */
    public static final int LIMIT = 4096;

    /** A line was longer than {@link #LIMIT}. */
    public static final class TooLongException extends IOException {
        private static final long serialVersionUID = 1;

        private TooLongException() {
            super("a line of over 4,096 characters");
        }
    }

    private final Reader reader;
    private boolean afterReturn;
    private boolean skipping;
    private boolean hadNewline;

    public Lines(Reader reader) {
        this.reader = new BufferedReader(reader);
    }

    /**
     * Returns the next line, or nothing at the end of input. A last line needs no newline.
     *
     * @throws TooLongException as soon as a line passes the limit; the next call skips the rest of it
     */
    public Optional<String> next() throws IOException {
        StringBuilder line = new StringBuilder();
        hadNewline = false;
        for (int c = read(); c >= 0; c = read()) {
            if (skipping) {
                skipping = c != '\n';
            } else if (c == '\n') {
                hadNewline = true;
                return Optional.of(line.toString());
            } else if (line.length() == LIMIT) {
                skipping = true;
                throw new TooLongException();
            } else {
                line.append((char) c);
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }

    /** Tells whether the latest line ended in a newline. Only the last one may not. */
    public boolean hadNewline() {
        return hadNewline;
    }

    /** Reads a character, with each kind of line ending as one LF. */
    private int read() throws IOException {
        int c = reader.read();
        if (afterReturn && c == '\n') {
            c = reader.read();
        }
        afterReturn = c == '\r';
        return afterReturn ? '\n' : c;
    }
}
