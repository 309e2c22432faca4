package wumpus.link;

import java.io.IOException;

/** The other side of a link was too slow, sent too much, or has gone. */
public final class LinkException extends IOException {
    private static final long serialVersionUID = 1;

    /** What went wrong. */
    public enum Fault {
        TOO_SLOW,
        TOO_LONG,
        GONE
    }

    private final Fault fault;
    private final String unfinished;

    /** {@code message} follows the name of the other side in a sentence, such as "exited with code 1". */
    LinkException(Fault fault, String message, String unfinished) {
        super(message);
        this.fault = fault;
        this.unfinished = unfinished;
    }

    public Fault fault() {
        return fault;
    }

    /** Returns the part of the reply that had arrived. */
    public String unfinished() {
        return unfinished;
    }
}
