package wumpus.bench;

import java.io.IOException;
import java.util.Optional;

/**
 * One agent's run.
 *
 * @param seconds this run's own wall time
 * @param failure what ended it early, if something outside did
 * @param versusBest its win rate less that of {@code best} in the same games, if they were compared
 */
public record Row(
        String agent, Tally tally, double seconds, Optional<IOException> failure, Optional<Interval> versusBest) {
    /** Returns this row with a comparison. */
    public Row comparedWithBest(Interval difference) {
        return new Row(agent, tally, seconds, failure, Optional.of(difference));
    }

    /** Throws what ended the run early, if something outside did. */
    public void throwIfFailed() throws IOException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
