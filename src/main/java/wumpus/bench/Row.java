package wumpus.bench;

import java.io.IOException;
import java.util.Optional;

/**
 * One agent's run.
 *
 * @param requested the games that it was asked to play
 * @param seconds this run's own wall time
 * @param failure what ended it early, if something outside did
 * @param versusBest for an outside program: its score less that of {@code best} in the same games
 * @param stopped for an outside program: why its run ended early, if the games left over count as lost
 */
public record Row(
        String agent,
        Tally tally,
        int requested,
        double seconds,
        Optional<IOException> failure,
        Optional<Interval> versusBest,
        Optional<String> stopped) {
    /** Returns this row with the reason, if there is one, why the games that it did not play count against it. */
    Row stoppedBy(Optional<String> why) {
        return new Row(agent, tally, requested, seconds, failure, versusBest, why);
    }

    /** Returns this row as that of an outside program, set beside {@code best}. */
    Row beside(Interval difference) {
        return new Row(agent, tally, requested, seconds, failure, Optional.of(difference), stopped);
    }

    /** Returns the games that count: all that were asked for if it was stopped, and otherwise those played. */
    int scoredGames() {
        return stopped.isPresent() ? requested : (int) tally.games();
    }

    /** Returns its wins over the games asked for, so that stopping early never pays. */
    Interval score() {
        return Interval.wilson(tally.wins(), requested);
    }

    /** Tells whether it played fewer games than were asked for. */
    boolean isShort() {
        return tally.games() < requested;
    }

    /** Throws what ended the run early, if something outside did. */
    public void throwIfFailed() throws IOException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
