package wumpus.grid.store;

import java.io.IOException;
import java.util.Optional;

/** An unfinished game, with the recorder that has locked its file. */
public record ResumedGame(SavedGame game, Recorder recorder) {
    /**
     * Takes a record's unfinished game, if it has one. Later games follow in that record, unless it was saved unasked:
     * then they get files of their own in the folder, if there is one.
     *
     * @param named whether the user named the record
     * @throws IOException if the game is open in another window
     */
    public static Optional<ResumedGame> in(RecordFile record, boolean named, Optional<StateFolder> folder)
            throws IOException {
        Optional<SavedGame> game = record.unfinished();
        if (game.isEmpty()) {
            return Optional.empty();
        }
        if (folder.isPresent() && game.get().options().puzzle().isPresent()) {
            // If the game is not listed yet, it must get its place before the tries that were begun after it.
            folder.get().past();
        }
        RecordWriter writer = RecordWriter.reopen(record);
        return Optional.of(new ResumedGame(
                game.get(),
                RecordName.isOurs(String.valueOf(record.path().getFileName()))
                        ? new OwnFile(writer, named, folder)
                        : new Recorder.SharedFile(writer)));
    }
}
