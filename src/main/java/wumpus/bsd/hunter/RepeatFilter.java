package wumpus.bsd.hunter;

import java.io.IOException;
import wumpus.transport.Link;

/**
 * Opens games against an outside program, and skips repeats. {@code wump} uses the time in seconds as its seed, so a
 * game that starts exactly like the one before is the same game.
 */
public final class RepeatFilter {
    private static final int MOST_REPEATS = 5;

    private final Link.Opener opener;
    private final Runnable onRepeat;
    private String lastOpening = "";

    /** {@code onRepeat} runs after each repeated game. It should wait for the next second. */
    public RepeatFilter(Link.Opener opener, Runnable onRepeat) {
        this.opener = opener;
        this.onRepeat = onRepeat;
    }

    /** Opens a game that differs from the one before. */
    public Hunt next() throws IOException {
        for (int repeats = 1; ; repeats++) {
            Hunt hunt = new Hunt(opener.open(), Hunt.PATIENCE);
            if (!hunt.opening().equals(lastOpening)) {
                lastOpening = hunt.opening();
                return hunt;
            }
            hunt.close();
            if (repeats == MOST_REPEATS) {
                throw new IOException(
                        "the opponent repeated the same game five times in a row, so its seed seems fixed;"
                                + " counting one game many times would say nothing");
            }
            onRepeat.run();
        }
    }
}
