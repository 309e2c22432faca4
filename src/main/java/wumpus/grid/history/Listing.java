package wumpus.grid.history;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a state folder holds.
 *
 * @param results those of its puzzles, oldest first.
 * @param unfinished the records whose last game is not over, the one that was played last first
 */
public record Listing(List<PuzzleResult> results, List<Unfinished> unfinished) {
    /** A record, and the puzzle with which it ends, if it does. */
    public record Unfinished(Path record, Optional<PuzzleResult> puzzle) {}
}
