package wumpus.bsd.hunter.protocol;

import java.io.IOException;

/** The opponent said something that no {@code wump} would. */
public final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    public UnreadableException(String fault) {
        super("the opponent does not talk like wump: " + fault);
    }
}
