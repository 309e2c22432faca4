package wumpus.bsd.hunter;

import java.io.IOException;

/** The opponent said something that no {@code wump} would. */
final class UnreadableException extends IOException {
    private static final long serialVersionUID = 1;

    /** Takes what is wrong with the reply. */
    UnreadableException(String fault) {
        super("the opponent does not talk like wump: " + fault);
    }
}
