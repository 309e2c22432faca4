package wumpus.grid.session;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;

/**
 * What the home screen shows.
 *
 * @param date gives today's date, which may change while the screen is open
 * @param unfinished the games that can be continued, most recently played first
 * @param hasPlayed whether the player has any saved games
 * @param dealAhead starts to deal a daily in the background, so that it opens at once
 */
public record Home(
        Supplier<LocalDate> date,
        History history,
        List<Unfinished> unfinished,
        boolean hasPlayed,
        Preferences preferences,
        Consumer<Puzzle> dealAhead) {
    /**
     * A game that can be continued.
     *
     * @param puzzle empty for a classic game
     * @param day the date of a daily, or else the date on which the game was begun
     */
    public record Unfinished(Next.Continue choice, Optional<Puzzle> puzzle, LocalDate day) {}

    public LocalDate today() {
        return date.get();
    }

    /** Returns the latest unfinished puzzle of a level, ignoring dailies. */
    public Optional<Unfinished> begunPuzzle(Level level) {
        for (Unfinished game : unfinished) {
            if (game.puzzle().equals(Optional.of(Puzzle.of(level)))) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }
}
