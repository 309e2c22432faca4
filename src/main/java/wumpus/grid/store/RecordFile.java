package wumpus.grid.store;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import wumpus.text.BadFileException;
import wumpus.text.TextFile;

/**
 * The games that were read from a record file.
 *
 * @param games its games, oldest first
 */
public record RecordFile(Path path, List<SavedGame> games) {
    /** Reads a record and checks it by replaying it, or says what is wrong with it. The file is not changed. */
    public static RecordFile read(Path path) throws BadFileException {
        try (Reader text = TextFile.open(path, Notation.MAX_MEGABYTES)) {
            return new RecordFile(path, new RecordParser(path.toString(), text).games());
        } catch (IOException e) {
            throw BadFileException.unreadable(path, e);
        }
    }

    Optional<SavedGame> last() {
        return games.isEmpty() ? Optional.empty() : Optional.of(games.get(games.size() - 1));
    }

    /** Returns the last game, if it is not over. */
    public Optional<SavedGame> unfinished() {
        return last().filter(game -> !game.journal().isOver());
    }

    /** Tells whether it ends with a game that is over. */
    public boolean isFinished() {
        return last().filter(game -> game.journal().isOver()).isPresent();
    }
}
