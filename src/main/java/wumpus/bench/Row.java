package wumpus.bench;

import java.io.IOException;
import java.util.Optional;
import wumpus.link.MachineException;

/**
 * The result of one agent's run.
 *
 * @param requested the number of games that it was asked to play
 * @param seconds how long the run took by the clock
 * @param failure the error from a process or a connection that ended the run, if there was one
 */
public record Row(String agent, Tally tally, int requested, double seconds, Optional<IOException> failure) {
    /** Returns its wins as a share of the games requested, so that stopping early never raises a score. */
    Interval score() {
        return Interval.wilson(tally.wins(), requested);
    }

    boolean endedEarly() {
        return tally.games() < requested;
    }

    boolean hasMachineFailed() {
        return failure.filter(MachineException.class::isInstance).isPresent();
    }

    public void throwIfFailed() throws IOException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
