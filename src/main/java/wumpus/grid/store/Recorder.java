package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.text.Text;

/** Keeps the games of a sitting as they go: all in one file, or each in its own in the state folder, or nowhere. */
public final class Recorder implements AutoCloseable {
    private interface Opener {
        RecordWriter open() throws IOException;
    }

    /**
     * A place to write.
     *
     * @param named whether the user named it
     * @param holdsManyGames whether the next game goes there too
     */
    private record Target(Path path, boolean named, boolean holdsManyGames, Opener opener) {}

    private final @Nullable StateFolder folder;
    private @Nullable Target target;
    private @Nullable RecordWriter writer;
    private boolean upToDate;
    private boolean warned;

    private Recorder(@Nullable StateFolder folder, @Nullable Target first) {
        this.folder = folder;
        this.target = first;
    }

    /** Returns a recorder that gives each game a file in a folder, if there is one, and otherwise keeps nothing. */
    public static Recorder in(@Nullable StateFolder folder) {
        return new Recorder(folder, null);
    }

    /** Returns a recorder that writes every game to one new file. It makes the file at the first action. */
    public static Recorder to(Path file) throws BadFileException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadFileException(file.toString(), "already exists, and --record never overwrites a file");
        }
        if (!Files.isDirectory(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
            throw new BadFileException(file.toString(), "its folder does not exist");
        }
        return new Recorder(null, new Target(file, true, true, () -> RecordWriter.create(file)));
    }

    /**
     * Returns a recorder that goes on with a record's unfinished game. Later games follow in that record, unless it was
     * saved unasked: then they get files of their own in the folder, if there is one.
     */
    public static Recorder resuming(RecordFile record, boolean named, @Nullable StateFolder folder) {
        boolean holdsManyGames = !StateFolder.isNamedByUs(record.path());
        return new Recorder(
                folder, new Target(record.path(), named, holdsManyGames, () -> RecordWriter.reopen(record)));
    }

    /** Tells whether the current game goes to a file that the user named. */
    public boolean isNamed() {
        return target != null && target.named();
    }

    /** Writes what is new in a game, from its first action on. Returns a warning the first time that it cannot. */
    public Optional<String> keep(SavedGame game) {
        upToDate = false;
        if (target == null && folder != null) {
            target = new Target(folder.path(), false, false, folder::create);
        }
        if (target == null || game.journal().turn() == 0) {
            return Optional.empty();
        }
        Optional<String> warning = write(target, game);
        if (game.journal().isOver() && !target.holdsManyGames()) {
            close();
            target = null;
            if (folder != null) {
                folder.prune();
            }
        }
        return warning;
    }

    /** Returns the file that holds every turn of the latest game, while that game may go on. */
    public Optional<Path> file() {
        return upToDate && writer != null ? Optional.of(writer.path()) : Optional.empty();
    }

    @Override
    public void close() {
        try {
            if (writer != null) {
                writer.close();
            }
        } catch (IOException nothingPending) {
            // Every write has gone straight to the file.
        }
        writer = null;
    }

    private Optional<String> write(Target to, SavedGame game) {
        try {
            if (writer == null) {
                writer = to.opener().open();
            }
            writer.write(game);
            upToDate = true;
            return Optional.empty();
        } catch (IOException e) {
            boolean first = !warned;
            warned = true;
            return first
                    ? Optional.of(Text.printable(
                            "cannot save to " + to.path() + ": " + Text.cause(e) + ". The game goes on."))
                    : Optional.empty();
        }
    }
}
