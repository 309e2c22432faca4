package wumpus.tooling.bench;

import java.time.Duration;
import wumpus.tooling.link.Program;

/** The time that a program in a class may take for all its replies together, so that it cannot delay the others. */
public final class ThinkingTime {
    /** It may think for this many timeouts, and for half a timeout more for each game. */
    private static final int TIMEOUTS_FOR_A_RUN = 15;

    private ThinkingTime() {}

    /** Returns the time for all of a program's replies, given its time for one. */
    public static Duration forGames(int games, Duration timeout) {
        Duration total =
                timeout.multipliedBy(TIMEOUTS_FOR_A_RUN).plus(perGame(timeout).multipliedBy(games));
        return total.compareTo(Program.FOR_EVER) < 0 ? total : Program.FOR_EVER;
    }

    /** Returns the mean time for a game that a program can keep up, however many games it plays. */
    static Duration perGame(Duration timeout) {
        return timeout.dividedBy(2);
    }
}
