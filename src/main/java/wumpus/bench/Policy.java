package wumpus.bench;

import java.time.Duration;
import wumpus.link.Program;

/** Whether a program plays alone or as one of a class, and the rules that differ between the two. */
public enum Policy {
    /** An author tries her own program. Nobody else is waiting, and she wants to learn from its losses. */
    SOLO,
    /** A teacher grades many programs. All are scored in the same way, and one must not delay the others. */
    CLASS;

    /** A program in a class may think for this many timeouts, and for half a timeout more for each game. */
    private static final int TIMEOUTS_FOR_A_RUN = 15;

    /** Returns the time for all of a program's replies, given its time for one. */
    Duration thinkingTime(int games, Duration timeout) {
        boolean limited = this == CLASS && !timeout.equals(Program.FOR_EVER);
        Duration total = limited
                ? timeout.multipliedBy(TIMEOUTS_FOR_A_RUN)
                        .plus(timePerGame(timeout).multipliedBy(games))
                : Program.FOR_EVER;
        return total.compareTo(Program.FOR_EVER) < 0 ? total : Program.FOR_EVER;
    }

    /** Returns the mean time for a game that a program in a class can keep up, however many games it plays. */
    static Duration timePerGame(Duration timeout) {
        return timeout.dividedBy(2);
    }

    boolean listsLostGames() {
        return this == SOLO;
    }

    /** Returns the start of a warning, which says whose program it is about if there are several. */
    String warningPrefix(Entrant entrant) {
        return this == CLASS ? entrant.label() + ", " : "";
    }
}
