package wumpus.transport;

import java.io.IOException;

/** The other side of a link was too slow, sent too much, or has gone. */
public final class LinkException extends IOException {
    private static final long serialVersionUID = 1;

    private final Failure.Cause fault;
    private final String unfinished;

    /** {@code message} says what the other side did, such as "exited with code 1". */
    public LinkException(Failure.Cause fault, String message, String unfinished) {
        super(message);
        this.fault = fault;
        this.unfinished = unfinished;
    }

    public Failure.Cause fault() {
        return fault;
    }

    /** Returns the part of the reply that had arrived. */
    public String unfinished() {
        return unfinished;
    }
}
