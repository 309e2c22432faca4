package wumpus.text;

import java.io.IOException;
import java.nio.file.Path;

/** A file that cannot be used. The message names the file, the line where there is one, and the cause. */
public sealed class BadFileException extends Exception {
    private static final long serialVersionUID = 1;

    public BadFileException(String file, String cause) {
        super(file + ": " + cause);
    }

    /** Reports an error in one line, counted from 1. */
    public BadFileException(String file, int line, String cause) {
        this(file + ", line " + line, cause);
    }

    public static BadFileException unreadable(Path file, IOException cause) {
        return new BadFileException(file.toString(), "cannot be read: " + Text.cause(cause));
    }

    /** The file is not damaged, but it is not a record, or it is a record from a newer release. */
    public static final class UnknownFormat extends BadFileException {
        private static final long serialVersionUID = 1;

        public UnknownFormat(String file, int line, String cause) {
            super(file, line, cause);
        }
    }
}
