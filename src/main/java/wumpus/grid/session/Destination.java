package wumpus.grid.session;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.history.StateFolder;
import wumpus.grid.history.StateFolder.Listing;
import wumpus.grid.store.RecordWriter;

/** Where games are saved. */
sealed interface Destination {
    /** Returns the writer of the current game, if that game is saved. */
    Optional<RecordWriter> writer();

    /** Lists the games that are saved here. It warns about each unreadable record. */
    Listing list(Consumer<String> warnings);

    /** Returns where the next game goes. */
    Destination next();

    /** No new game is saved. A game that was resumed here still goes to its own record. */
    record Nowhere(Optional<RecordWriter> writer) implements Destination {
        @Override
        public Listing list(Consumer<String> warnings) {
            return new Listing(List.of(), List.of());
        }

        @Override
        public Destination next() {
            writer.ifPresent(RecordWriter::close);
            return new Nowhere(Optional.empty());
        }
    }

    /** Every game goes to one file that the user has named. */
    record OneFile(RecordWriter file) implements Destination {
        @Override
        public Optional<RecordWriter> writer() {
            return Optional.of(file);
        }

        @Override
        public Listing list(Consumer<String> warnings) {
            return new Listing(PuzzleResult.allIn(file.path(), file.games()), List.of());
        }

        @Override
        public Destination next() {
            file.endGame();
            return this;
        }
    }

    /** Each game gets a file of its own in the state folder. */
    record InFolder(StateFolder folder, RecordWriter file) implements Destination {
        @Override
        public Optional<RecordWriter> writer() {
            return Optional.of(file);
        }

        @Override
        public Listing list(Consumer<String> warnings) {
            return folder.list(writer(), warnings);
        }

        @Override
        public Destination next() {
            file.close();
            return new InFolder(folder, folder.newRecord());
        }
    }
}
