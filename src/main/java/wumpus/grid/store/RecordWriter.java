package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import wumpus.text.TextFile;

/**
 * Keeps one record file up to date. Normally it appends. It rewrites the whole file after a failed write, and if the
 * file has an incomplete line, another encoding or an older version, or was edited or deleted during play.
 */
public final class RecordWriter implements AutoCloseable {
    private final Path destination;
    private final IOSupplier<LockedFile> opener;
    private final String newline;
    private final List<SavedGame> games;
    private @Nullable LockedFile file;
    /** Whether the file, unless something else has changed it, holds exactly these games. */
    private boolean upToDate;
    /** Whether there has been anything new to write. Until then, a resumed record is not changed. */
    private boolean begun;

    private boolean failed;

    /**
     * False once the player has left the last game in the file. Comparing caves is not enough: a new try at a daily
     * puzzle has the same one.
     */
    private boolean lastContinues = true;

    private RecordWriter(Path destination, IOSupplier<LockedFile> opener, String newline, List<SavedGame> games) {
        this.destination = destination;
        this.opener = opener;
        this.newline = newline;
        this.games = new ArrayList<>(games);
    }

    /** Returns a writer that makes a file, which must not exist, at its first write. */
    public static RecordWriter to(Path path) {
        return new RecordWriter(path, () -> LockedFile.create(path), "\n", List.of());
    }

    /** Returns a writer that makes a file in a folder at its first write, under a name that is not yet taken. */
    public static RecordWriter in(Path folder, Supplier<String> name) {
        return new RecordWriter(folder, () -> LockedFile.createIn(folder, name.get()), "\n", List.of());
    }

    /**
     * Locks a record to continue it, or throws if another game has the lock. The file does not change before the first
     * write.
     */
    public static RecordWriter reopen(RecordFile record) throws IOException {
        Path path = record.path();
        // On Unix, reading the file once it is locked would drop the lock.
        String text = TextFile.read(Files.isRegularFile(path) ? Files.readAllBytes(path) : new byte[0]);
        String newline = text.contains("\r\n") ? "\r\n" : "\n";
        RecordWriter writer = new RecordWriter(path, () -> LockedFile.open(path), newline, record.games());
        try {
            writer.file = LockedFile.open(path);
            writer.upToDate =
                    writer.file.size() == text.length() && writer.wholeText().equals(text);
        } catch (LockedFile.InUseException taken) {
            throw taken;
        } catch (IOException readOnly) {
            // The game can still be played. Its first write says what is wrong.
        }
        return writer;
    }

    /** Returns the file's path or, before one is made in a folder, the folder's. */
    public Path path() {
        return file == null ? destination : file.path();
    }

    public boolean hasFile() {
        return file != null;
    }

    /** Tells whether the file holds all the {@link #games}. */
    public boolean isSaved() {
        return file != null && !failed;
    }

    public List<SavedGame> games() {
        return Collections.unmodifiableList(games);
    }

    /** Returns the index that a game has in the record, or will have once it is written. */
    public int placeOf(SavedGame game) {
        boolean continues = lastContinues
                && !games.isEmpty()
                && games.get(games.size() - 1).deal().equals(game.deal());
        return games.size() - (continues ? 1 : 0);
    }

    /** Updates the last game in the record or, if this is another game, adds it. */
    public void write(SavedGame game) throws IOException {
        boolean continues = placeOf(game) < games.size();
        String added = continues ? Notation.since(games.get(games.size() - 1), game) : Notation.game(game);
        if (added.isEmpty() && !begun) {
            return;
        }
        begun = true;
        lastContinues = true;

        if (continues) {
            games.remove(games.size() - 1);
        }
        games.add(game);

        boolean couldAppend = upToDate;
        upToDate = false;
        failed = true;
        if (file == null) {
            file = opener.get();
        }
        if (!file.isAsWeLeftIt() || (!couldAppend && file.size() > 0)) {
            file.replace(wholeText());
        } else {
            file.append(couldAppend ? added.replace("\n", newline) : wholeText());
        }
        upToDate = true;
        failed = false;
    }

    /** Makes the next write start a game. */
    public void endGame() {
        lastContinues = false;
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }

    private String wholeText() {
        return Notation.record(games).replace("\n", newline);
    }
}
