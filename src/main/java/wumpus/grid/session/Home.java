package wumpus.grid.session;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.grid.history.History;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.Puzzle;

/**
 * What the home screen shows. Making it deals no cave.
 *
 * @param hasPlayed whether the player has any saved games
 * @param dealAhead starts to deal a daily in the background, so that it opens at once
 */
public record Home(
        LocalDate today,
        History history,
        Optional<Unfinished> unfinished,
        boolean hasPlayed,
        Preferences preferences,
        Consumer<Puzzle> dealAhead) {
    /** The game to go on with. {@code puzzle} is empty for a classic game. */
    public record Unfinished(Next.Continue choice, Optional<Puzzle> puzzle) {}
}
