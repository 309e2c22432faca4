package wumpus.grid.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Journal;

/**
 * Adds to one record file, and holds a lock on it so that no other game does. After a failed write nothing counts as
 * written, so the next write makes up for it.
 */
public final class RecordWriter implements AutoCloseable {
    /** Past the end of any record, because on Windows a lock keeps readers out. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    private final Path path;
    private final FileChannel file;
    private RecordFile.End end;

    /** The game that the file ends with, as far as it is written. */
    private @Nullable SavedGame written;

    private RecordWriter(Path path, FileChannel file, RecordFile.End end) throws IOException {
        this.path = path;
        this.file = file;
        this.end = end;
        if (!tryLock(file, false)) {
            file.close();
            throw new IOException("another game is writing to it");
        }
    }

    /** Makes a file, which must not exist. */
    static RecordWriter create(Path path) throws IOException {
        return new RecordWriter(
                path,
                FileChannel.open(path, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
                RecordFile.End.OF_NEW_FILE);
    }

    /** Makes a file in a folder, and the folder if need be. If the name is taken, a number is added to it. */
    public static RecordWriter createIn(Path folder, String name) throws IOException {
        Files.createDirectories(folder);
        for (int copy = 1; ; copy++) {
            try {
                return create(folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".txt"));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    /** Opens a record to go on with its unfinished game. The file does not change before the first write. */
    static RecordWriter reopen(RecordFile record) throws IOException {
        RecordWriter writer = new RecordWriter(
                record.path(), FileChannel.open(record.path(), StandardOpenOption.WRITE), record.end());
        if (writer.file.size() != record.end().fileSize()) {
            writer.close();
            throw new IOException("it has changed since it was read");
        }
        writer.written = record.unfinished().orElseThrow();
        return writer;
    }

    /** Tells whether another game is writing to a file. */
    public static boolean isInUse(Path path) {
        try (FileChannel file = FileChannel.open(path)) {
            return !tryLock(file, true);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Returns the file's path. */
    public Path path() {
        return path;
    }

    /** Adds the turns of a game that are not yet in the file, and before them its head if it is a new game. */
    public void write(SavedGame game) throws IOException {
        int firstTurn = turnsWritten(game);
        if (firstTurn > game.journal().turn()) {
            return;
        }
        StringBuilder text = new StringBuilder(end.offset() == 0 ? Notation.HEADER + "\n" : "");
        text.append(end.midLine() ? "\n" : "");
        if (firstTurn == 0) {
            text.append('\n').append(Notation.head(game));
        }
        for (Journal page : game.journal().from(firstTurn)) {
            text.append(Notation.turn(page)).append('\n');
        }
        append(text.toString());
        written = game;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }

    /** Counts the lines of a game that the file ends with, its start included: none if it is a new game. */
    private int turnsWritten(SavedGame game) {
        if (written == null || written.journal().isOver() || !written.deal().equals(game.deal())) {
            return 0;
        }
        return written.journal().turn() + 1;
    }

    private void append(String text) throws IOException {
        ByteBuffer bytes = end.charset().encode(text.replace("\n", end.newline()));
        long size = end.offset() + bytes.remaining();
        if (size > Notation.MAX_MEGABYTES * TextFile.MEGABYTE) {
            throw new IOException("a record holds " + Notation.MAX_MEGABYTES + " MB at most");
        }
        file.truncate(end.offset());
        while (bytes.hasRemaining()) {
            file.write(bytes, size - bytes.remaining());
        }
        end = new RecordFile.End(size, false, size, end.charset(), end.newline());
    }

    private static boolean tryLock(FileChannel file, boolean shared) {
        try {
            return file.tryLock(LOCKED_BYTE, 1, shared) != null;
        } catch (OverlappingFileLockException heldByThisProgram) {
            return false;
        } catch (IOException noLocksOnThisDisk) {
            return true;
        }
    }
}
