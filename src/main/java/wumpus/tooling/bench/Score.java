package wumpus.tooling.bench;

import java.io.IOException;
import java.util.Optional;
import wumpus.chance.Interval;

/**
 * The result of one agent's games.
 *
 * @param requested the number of games that it was asked to play
 * @param seconds the elapsed time of the games
 * @param failure the error from a process or a connection that ended them, if there was one
 * @param stopReason why they ended early, if the games that were not played count as lost
 * @param versusBest for an outside program: its win rate minus that of the agent {@code best}, in the scored games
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

    /** Returns this score with an outside program's reason for stopping, and its difference from {@code best}. */
    public Score ofProgram(Optional<String> reason, Wins wins, Wins best) {
        Interval gap = wins.minus(best, reason.isPresent() ? requested : (int) tally.games());
        return new Score(agent, tally, requested, seconds, failure, reason, Optional.of(gap));
    }

    /** Returns the wins divided by the games requested, so that stopping early never raises a score. */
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
