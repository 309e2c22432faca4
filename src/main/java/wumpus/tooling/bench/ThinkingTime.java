package wumpus.tooling.bench;

import java.time.Duration;
import wumpus.tooling.link.Program;

/** The limit on the total time of a student's replies, so that one slow program cannot delay grading. */
public final class ThinkingTime {
    /** The limit is this many times the timeout for one reply, plus half a timeout for each game. */
    private static final int TIMEOUTS_FOR_A_RUN = 15;

    private ThinkingTime() {}

    /** Returns the time for all of a program's replies, given its time for one. */
    public static Duration forGames(int games, Duration timeout) {
        Duration total =
                timeout.multipliedBy(TIMEOUTS_FOR_A_RUN).plus(perGame(timeout).multipliedBy(games));
        return total.compareTo(Program.FOR_EVER) < 0 ? total : Program.FOR_EVER;
    }

    /** Returns the mean time per game that always stays within the limit, however many games are played. */
    static Duration perGame(Duration timeout) {
        return timeout.dividedBy(2);
    }
}
