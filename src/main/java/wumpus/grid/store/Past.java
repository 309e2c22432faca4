package wumpus.grid.store;

import java.util.List;
import java.util.Optional;

/**
 * What a {@link Recorder} knows of the player's puzzles.
 *
 * @param results in the order in which things happened. A game may have several, as it went on.
 * @param current the result of the game in play, if that is a puzzle and all of it has been saved
 * @param damaged a message for each record that could not be read
 */
public record Past(List<PuzzleResult> results, Optional<PuzzleResult> current, List<String> damaged) {
    public static final Past NONE = new Past(List.of(), Optional.empty(), List.of());
}
