package wumpus.grid.player;

import java.time.LocalDate;
import java.util.Optional;

/**
 * What kind of game it is. They are saved with it, and the next cave follows them.
 *
 * @param fair whether caves are dealt guess-free, of any level
 * @param notes whether visited rooms keep their percepts
 */
public record GameOptions(boolean fair, boolean notes, Optional<Puzzle> puzzle) {
    /** Makes the options of a game that is no puzzle. */
    public GameOptions(boolean fair, boolean notes) {
        this(fair, notes, Optional.empty());
    }

    /** Tells whether the cave can be won without a guess. */
    public boolean isGuessFree() {
        return fair || puzzle.isPresent();
    }

    /** Returns the date of a daily. */
    public Optional<LocalDate> day() {
        return puzzle.isPresent() ? puzzle.get().day() : Optional.empty();
    }

    /** Returns these options for another puzzle. */
    public GameOptions with(Puzzle other) {
        return new GameOptions(fair, notes, Optional.of(other));
    }
}
