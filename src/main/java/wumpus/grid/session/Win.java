package wumpus.grid.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Review;
import wumpus.grid.player.Help;
import wumpus.grid.store.SavedGame;

/**
 * How a game was won.
 *
 * @param firstTry whether she had never played its cave before
 * @param helpKnown false for a resumed game that is no puzzle, as its record does not hold the help that she took
 * @param streak for a puzzle that was saved: how many of her latest first tries at puzzles were clean
 */
public record Win(boolean firstTry, int risks, Set<Help> help, boolean helpKnown, OptionalInt streak) {
    /** Judges a game that was won, given her saved games with this one last if it is among them. */
    static Win of(SavedGame game, Set<Help> help, boolean helpKnown, List<SavedGame> history) {
        Set<Layout> seen = new HashSet<>();
        List<SavedGame> firstTries = new ArrayList<>();
        boolean latestIsFirst = true;
        for (SavedGame old : history) {
            latestIsFirst = seen.add(old.deal().layout()) && old.deal().attempt() == 1;
            if (latestIsFirst
                    && old.options().puzzle().isPresent()
                    && old.journal().isOver()) {
                firstTries.add(0, old);
            }
        }
        boolean isSaved =
                !history.isEmpty() && history.get(history.size() - 1).deal().equals(game.deal());
        long streak = firstTries.stream()
                .takeWhile(old -> old.journal().isWon() && old.help().isEmpty() && risks(old) == 0)
                .count();
        return new Win(
                game.deal().attempt() == 1 && (latestIsFirst || !isSaved),
                risks(game),
                Collections.unmodifiableSet(help),
                helpKnown,
                isSaved ? OptionalInt.of((int) streak) : OptionalInt.empty());
    }

    /** Tells whether it was won at the first try, with no risk and no help. */
    public boolean isClean() {
        return firstTry && risks == 0 && help.isEmpty() && helpKnown;
    }

    private static int risks(SavedGame game) {
        return Review.of(game.journal()).findings().size();
    }
}
