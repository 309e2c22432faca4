package wumpus.grid.session;

import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.player.Help;

/**
 * How a game was won.
 *
 * @param firstTry whether the player had never played its cave before
 * @param helpKnown false for a resumed game that is not a puzzle, as its record does not hold the help that was taken
 * @param streak for a puzzle that was saved: how many of the latest first tries at puzzles were clean
 */
public record Win(boolean firstTry, int risks, Set<Help> help, boolean helpKnown, OptionalInt streak) {
    /** Tells whether it was won at the first try, with no risk and no help. */
    public boolean isClean() {
        return firstTry && risks == 0 && help.isEmpty() && helpKnown;
    }
}
