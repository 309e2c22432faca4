package wumpus.tooling.bsdbench;

import java.io.IOException;
import java.util.function.IntConsumer;
import org.apache.commons.io.function.IOSupplier;
import wumpus.bsd.hunter.Hunt;
import wumpus.transport.Link;

/**
 * Opens games against an outside program, and skips repeats. {@code wump} uses the time in seconds as its seed, so a
 * game that starts exactly like the one before is the same game.
 */
final class RepeatFilter {
    private static final int MOST_REPEATS = 5;

    private final IOSupplier<Link> opener;
    private final IntConsumer onRepeat;
    private String lastOpening = "";
    private int games;

    /** {@code onRepeat} runs after each repeat, with the number of games so far. It should wait for the next second. */
    RepeatFilter(IOSupplier<Link> opener, IntConsumer onRepeat) {
        this.opener = opener;
        this.onRepeat = onRepeat;
    }

    boolean hasOpenedAGame() {
        return games > 0;
    }

    /** Opens a game that differs from the one before. */
    Hunt next() throws IOException {
        for (int repeats = 1; ; repeats++) {
            Hunt hunt = new Hunt(opener.get(), Hunt.TIMEOUT);
            if (!hunt.opening().equals(lastOpening)) {
                lastOpening = hunt.opening();
                games++;
                return hunt;
            }
            hunt.close();
            if (repeats == MOST_REPEATS) {
                throw new IOException(
                        "the opponent repeated the same game five times in a row, so its seed seems fixed;"
                                + " the results would all be from one game");
            }
            onRepeat.accept(games);
        }
    }
}
