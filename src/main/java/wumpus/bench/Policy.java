package wumpus.bench;

import java.time.Duration;
import wumpus.link.Program;

/** Whether a program plays alone or as one of a class, and the rules that differ between the two. */
public enum Policy {
    /** An author tries her own program. Nobody else is waiting, and she wants to learn from its losses. */
    SOLO,
    /** A teacher grades many programs. All are scored in the same way, and one must not delay the others. */
    CLASS;

    private static final Duration CLASS_TIME = Duration.ofSeconds(30);
    private static final Duration CLASS_TIME_PER_GAME = Duration.ofSeconds(1);
    private static final int MOST_SILENT_GAMES = 2;

    /** Returns the time for a program's whole run, given its time for one reply. */
    Duration totalTime(int games, Duration timeout) {
        boolean limited = this == CLASS && !timeout.equals(Program.FOR_EVER);
        return limited ? CLASS_TIME.plus(CLASS_TIME_PER_GAME.multipliedBy(games)) : Program.FOR_EVER;
    }

    /** Tells whether to stop a program that has not replied once in its first games. */
    boolean stopsSilentProgram(int games) {
        return this == CLASS && games == MOST_SILENT_GAMES;
    }

    /** Tells whether the games that are left at Ctrl-C count as lost. If not, only those played are scored. */
    boolean scoresAllGamesAfterCtrlC() {
        return this == CLASS;
    }

    boolean listsLostGames() {
        return this == SOLO;
    }

    /** Returns the start of a warning, which says whose program it is about if there are several. */
    String warningPrefix(Entrant entrant) {
        return this == CLASS ? entrant.name() + ", " : "";
    }
}
