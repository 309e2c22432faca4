package wumpus.tooling.bench;

import java.util.Optional;
import wumpus.text.Text;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** Counts a program's failures, and decides when to stop its games early. */
public final class StopRule {
    private static final int MOST_FAILURES_IN_A_ROW = 10;
    private static final int MOST_SILENT_GAMES = 2;

    private int failedGames;
    private int failuresInARow;
    private boolean neverReplied = true;
    private boolean hasPlayed;
    private Optional<Failure> firstFailure = Optional.empty();
    private Optional<String> reason = Optional.empty();

    public synchronized void add(Series.Played played, Program program) {
        Optional<Failure.Cause> cause = played.failure().map(Failure::cause);
        firstFailure = firstFailure.or(played::failure);
        failedGames += cause.isPresent() ? 1 : 0;
        failuresInARow = cause.isPresent() ? failuresInARow + 1 : 0;
        hasPlayed |= cause.isEmpty()
                || (played.outcome().actions() > 0 && played.warning().isEmpty());
        neverReplied &= played.outcome().actions() == 0 && cause.equals(Optional.of(Failure.Cause.TOO_SLOW));
        if (cause.equals(Optional.of(Failure.Cause.OVER_LIMIT))) {
            reason = Optional.of("it " + played.failure().orElseThrow().what());
        } else if (program.isOutOfTime()) {
            reason = Optional.of("it used up the time for its whole run");
        } else if (neverReplied && failuresInARow == MOST_SILENT_GAMES) {
            reason = Optional.of("it never replied (too-slow)");
        } else if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
            reason = Optional.of(
                    "it failed " + MOST_FAILURES_IN_A_ROW + " games in a row (" + Text.word(cause.orElseThrow()) + ")");
        }
    }

    /** Returns the reason to stop the program's games, if there is one. */
    public synchronized Optional<String> reason() {
        return reason;
    }

    /** Tells whether the program has finished a game, or has at least made a move without causing a warning. */
    public synchronized boolean hasPlayed() {
        return hasPlayed;
    }

    /** Says in how many games it has failed, and what caused the first. */
    public synchronized Optional<String> cost() {
        return firstFailure.map(first ->
                "failed in " + Text.count(failedGames, "game") + ": in the first, the program " + first.summary());
    }
}
