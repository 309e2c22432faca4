package wumpus.tooling.bench;

import java.io.IOException;
import java.util.Optional;
import wumpus.chance.Interval;

/**
 * The result of one agent's games.
 *
 * @param requested the number of games that it was asked to play
 * @param seconds how long the games took by the clock
 * @param failure the error from a process or a connection that ended them, if there was one
 * @param stopReason why they ended early, if the games that were not played count as lost
 * @param versusBest for an outside program: its share of wins minus the share of {@code best}, in the scored games
 */
public record Score(
        String agent,
        Tally tally,
        int requested,
        double seconds,
        Optional<IOException> failure,
        Optional<String> stopReason,
        Optional<Interval> versusBest) {
    public static Score of(String agent, Tally tally, int requested, double seconds, Optional<IOException> failure) {
        return new Score(agent, tally, requested, seconds, failure, Optional.empty(), Optional.empty());
    }

    /** Adds what only an outside program has. */
    public Score ofProgram(Optional<String> reason, Wins wins, Wins best) {
        Interval gap = wins.minus(best, reason.isPresent() ? requested : (int) tally.games());
        return new Score(agent, tally, requested, seconds, failure, reason, Optional.of(gap));
    }

    /** Returns its wins as a share of the games requested, so that stopping early never raises a score. */
    public Interval share() {
        return Interval.wilson(tally.wins(), requested);
    }

    long scoredGames() {
        return stopReason.isPresent() ? requested : tally.games();
    }

    public boolean endedEarly() {
        return tally.games() < requested;
    }

    public void throwIfFailed() throws IOException {
        if (failure.isPresent()) {
            throw failure.get();
        }
    }
}
