package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Where a game is kept as it goes: in a file that all games share, in one of its own, or nowhere. */
public interface Recorder extends AutoCloseable {
    /** Writes what is new in a game. */
    void keep(SavedGame game) throws IOException;

    /** Returns the file that it writes to, or the folder in which it will make one. */
    Optional<Path> path();

    /** Tells whether the user named the file. */
    boolean isNamed();

    /**
     * Returns the folder that remembers the player's puzzles, unless she has asked for a file or is not at a terminal.
     */
    default Optional<StateFolder> folder() {
        return Optional.empty();
    }

    /** Returns the results of the puzzles that are kept here. */
    Past past();

    /** Returns the recorder for the next game. */
    Recorder next();

    @Override
    void close();

    /** Returns a recorder that gives each game a file in a folder, if there is one, and otherwise keeps nothing. */
    static Recorder in(Optional<StateFolder> folder) {
        return folder.isPresent() ? new OwnFile(folder.get().newRecord(), false, folder) : new Nowhere();
    }

    /** Returns a recorder that writes every game to one new file. */
    static Recorder to(Path file) throws BadFileException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadFileException(file.toString(), "already exists, and --record never overwrites a file");
        }
        if (!Files.isDirectory(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
            throw new BadFileException(file.toString(), "its folder does not exist");
        }
        return new SharedFile(RecordWriter.to(file));
    }

    /** Writes one game after another to a file of the user's. */
    record SharedFile(RecordWriter writer) implements Recorder {
        @Override
        public void keep(SavedGame game) throws IOException {
            writer.write(game);
        }

        @Override
        public Optional<Path> path() {
            return Optional.of(writer.path());
        }

        @Override
        public boolean isNamed() {
            return true;
        }

        @Override
        public Past past() {
            return writer.entry()
                    .map(entry -> new Past(entry.results(), writer.current(entry), List.of()))
                    .orElse(Past.NONE);
        }

        @Override
        public Recorder next() {
            writer.endGame();
            return this;
        }

        @Override
        public void close() {
            writer.close();
        }
    }

    /** Keeps nothing. */
    record Nowhere() implements Recorder {
        @Override
        public void keep(SavedGame game) {}

        @Override
        public Optional<Path> path() {
            return Optional.empty();
        }

        @Override
        public boolean isNamed() {
            return false;
        }

        @Override
        public Past past() {
            return Past.NONE;
        }

        @Override
        public Recorder next() {
            return this;
        }

        @Override
        public void close() {}
    }
}
