package wumpus.grid.session;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Review;
import wumpus.grid.store.SavedGame;

/**
 * Her saved games, which tell a first try from a later one, and give her streak.
 *
 * @param games oldest first. The game that is asked about comes last, if it was saved.
 */
record History(List<SavedGame> games) {
    boolean isFirstTry(SavedGame game) {
        return endsWith(game)
                ? firstTries().contains(games.get(games.size() - 1))
                : game.deal().attempt() == 1;
    }

    /** Counts her latest first tries at puzzles that were clean. Returns nothing if the game was not saved. */
    OptionalInt streakAfter(SavedGame game) {
        if (!endsWith(game)) {
            return OptionalInt.empty();
        }
        List<SavedGame> newestFirst = firstTries();
        Collections.reverse(newestFirst);
        return OptionalInt.of((int) newestFirst.stream()
                .filter(old ->
                        old.options().puzzle().isPresent() && old.journal().isOver())
                .takeWhile(old -> old.journal().isWon()
                        && old.help().isEmpty()
                        && Review.of(old.journal()).findings().isEmpty())
                .count());
    }

    private List<SavedGame> firstTries() {
        Set<Layout> seen = new HashSet<>();
        List<SavedGame> firstTries = new ArrayList<>();
        for (SavedGame game : games) {
            if (seen.add(game.deal().layout()) && game.deal().attempt() == 1) {
                firstTries.add(game);
            }
        }
        return firstTries;
    }

    private boolean endsWith(SavedGame game) {
        return !games.isEmpty() && games.get(games.size() - 1).deal().equals(game.deal());
    }
}
