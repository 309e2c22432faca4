package wumpus.bsd.hunter.protocol;

import java.io.IOException;

/** The opponent's reply did not reach a prompt, or is not something that {@code wump} would say. */
public final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    public UnreadableException(String fault) {
        super("the opponent does not talk like wump: " + fault);
    }

    public UnreadableException(String whatItDid, IOException cause) {
        super("the opponent " + whatItDid, cause);
    }
}
