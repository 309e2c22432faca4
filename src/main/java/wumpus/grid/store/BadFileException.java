package wumpus.grid.store;

/** A file that cannot be used. The message names the file, the line where there is one, and the cause. */
public sealed class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    /** Blames a whole file. */
    public BadFileException(String file, String cause) {
        super(file + ": " + cause);
    }

    /** Blames one line, counted from 1. */
    BadFileException(String file, int line, String cause) {
        this(file + ", line " + line, cause);
    }

    /** A file that is no record, or one from a newer release, rather than a damaged one. */
    static final class UnknownFormat extends BadFileException {
        private static final long serialVersionUID = 1;

        UnknownFormat(String file, int line, String cause) {
            super(file, line, cause);
        }
    }
}
