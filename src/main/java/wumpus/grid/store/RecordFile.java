package wumpus.grid.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.grid.player.Habit;
import wumpus.text.Text;

/**
 * A record as it was read.
 *
 * @param games its games, oldest first
 * @param text all that it held, a torn last line included
 */
public record RecordFile(Path path, List<SavedGame> games, String text) {
    /** Reads a record and checks it by replaying it, or says what is wrong with it. The file is not changed. */
    public static RecordFile read(Path path) throws BadFileException {
        String text = TextFile.read(path, Notation.MAX_MEGABYTES);
        return new RecordFile(path, new RecordParser(path.toString(), text).games(), text);
    }

    /** Returns what ends the name of the record of a capped game. The record itself cannot hold refused actions. */
    public static String suffix(Habit habit) {
        return "-capped-" + Text.word(habit);
    }

    /** Returns what a program was doing when the cap ended its game, if the file's name says so. */
    public Optional<Habit> habit() {
        return Stream.of(Habit.values())
                .filter(habit -> unfinished().isPresent()
                        && String.valueOf(path.getFileName()).contains(suffix(habit)))
                .findFirst();
    }

    Optional<SavedGame> last() {
        return games.isEmpty() ? Optional.empty() : Optional.of(games.get(games.size() - 1));
    }

    /** Returns the last game, if it is not over. */
    public Optional<SavedGame> unfinished() {
        return last().filter(game -> !game.journal().isOver());
    }

    /** Tells whether it ends with a game that is over. */
    boolean isFinished() {
        return last().filter(game -> game.journal().isOver()).isPresent();
    }
}
