package wumpus.link;

import java.io.IOException;

/** The other side of a link let us down. */
public final class LinkException extends IOException {
    private static final long serialVersionUID = 1;

    /** How. */
    public enum Fault {
        TOO_SLOW,
        TOO_LONG,
        GONE
    }

    private final Fault fault;
    private final String unfinished;

    /** Takes a message that continues a sentence about the other side, and what it had sent of its reply. */
    LinkException(Fault fault, String message, String unfinished) {
        super(message);
        this.fault = fault;
        this.unfinished = unfinished;
    }

    /** Returns the kind of fault. */
    public Fault fault() {
        return fault;
    }

    /** Returns what had arrived of the reply. */
    public String unfinished() {
        return unfinished;
    }
}
