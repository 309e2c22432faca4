package wumpus.bench;

import java.time.Duration;
import wumpus.link.Program;

/** Whose programs play, and the rules that follow from that. It is chosen once, from the options. */
public enum Mode {
    /** An author tries a program, or only built-in agents play. Nobody else is waiting. */
    SOLO,

    /** A teacher runs one command in each student's folder. All are scored alike, and none may delay the others. */
    FOLDERS,

    /** As with folders, but we find and build the programs. A sheet has more columns, and no built-in agent. */
    HANDED_IN;

    /** A program in a class may think for this many timeouts, and for half a timeout more for each game. */
    private static final int TIMEOUTS_FOR_A_RUN = 15;

    /** Returns the time for all of a program's replies, given its time for one. */
    Duration thinkingTime(int games, Duration timeout) {
        boolean limited = this != SOLO && !timeout.equals(Program.FOR_EVER);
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

    /** Returns the start of a warning, which says whose program it is about if there are several. */
    String warningPrefix(Entrant entrant) {
        return this != SOLO ? entrant.label() + ", " : "";
    }
}
