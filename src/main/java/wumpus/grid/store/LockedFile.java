package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;

/** A file that is locked so that no other game writes to it. It can tell if another program has changed it. */
final class LockedFile implements AutoCloseable {
    /** The lock is on a byte far past the end of the file, because on Windows nobody else can read locked bytes. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /** Another game holds the lock. */
    static final class InUseException extends IOException {
        private static final long serialVersionUID = 1;

        InUseException(Path path) {
            super(path + " is being played in another window");
        }
    }

    private final Path path;
    private FileChannel channel;
    /** The file's identity, size and time of change after our last write. */
    private String fingerprint;

    private LockedFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
        fingerprint = fingerprint();
    }

    /** Makes a file, which must not exist. */
    static LockedFile create(Path path) throws IOException {
        return new LockedFile(path, lock(path, StandardOpenOption.CREATE_NEW));
    }

    /** Creates a text file, and its folder if that is missing. If the name is taken, a number is added to it. */
    static LockedFile createIn(Path folder, String name) throws IOException {
        Files.createDirectories(folder);
        for (int copy = 1; ; copy++) {
            try {
                return create(folder.resolve(name + (copy == 1 ? "" : "-" + copy) + ".txt"));
            } catch (FileAlreadyExistsException taken) {
                // The next number may be free.
            }
        }
    }

    /** Locks an existing file without changing it. */
    static LockedFile open(Path path) throws IOException {
        return new LockedFile(path, lock(path, StandardOpenOption.WRITE));
    }

    Path path() {
        return path;
    }

    long size() throws IOException {
        return channel.size();
    }

    /** Tells whether the file is still there, and unchanged since our last successful write. */
    boolean isAsWeLeftIt() {
        return channel.isOpen() && fingerprint.equals(fingerprint());
    }

    void append(String text) throws IOException {
        write(channel, text);
        fingerprint = fingerprint();
    }

    /** Replaces the whole file in one atomic step. It works even if the old file has been moved or deleted. */
    void replace(String text) throws IOException {
        Path target = Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        Path temporary = target.resolveSibling("." + ProcessHandle.current().pid() + "-" + System.nanoTime() + ".tmp");
        FileChannel next = lock(temporary, StandardOpenOption.CREATE_NEW);
        try {
            write(next, text);
            next.force(false);
            // Windows cannot replace an open file. Also check that we may lock and write the file now at this path.
            channel.close();
            if (Files.exists(target)) {
                lock(target, StandardOpenOption.WRITE).close();
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            next.close();
            Files.deleteIfExists(temporary);
            throw e;
        }
        channel = next;
        fingerprint = fingerprint();
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException nothingPending) {
            // Nothing is lost, because writes are not buffered.
        }
    }

    private String fingerprint() {
        try {
            BasicFileAttributes file = Files.readAttributes(path, BasicFileAttributes.class);
            return file.fileKey() + " " + file.size() + " "
                    + file.lastModifiedTime().toMillis();
        } catch (IOException gone) {
            return "gone";
        }
    }

    private static void write(FileChannel file, String text) throws IOException {
        ByteBuffer bytes = UTF_8.encode(text);
        if (file.size() + bytes.remaining() > Notation.MAX_MEGABYTES * TextFile.MEGABYTE) {
            throw new IOException("a record holds " + Notation.MAX_MEGABYTES + " MB at most");
        }
        while (bytes.hasRemaining()) {
            file.write(bytes, file.size());
        }
    }

    private static FileChannel lock(Path path, StandardOpenOption how) throws IOException {
        FileChannel file = FileChannel.open(path, how, StandardOpenOption.WRITE);
        if (!tryLock(file)) {
            file.close();
            throw new InUseException(path);
        }
        return file;
    }

    private static boolean tryLock(FileChannel file) {
        try {
            return file.tryLock(LOCKED_BYTE, 1, false) != null;
        } catch (OverlappingFileLockException heldByThisProgram) {
            return false;
        } catch (IOException noLocksOnThisDisk) {
            return true;
        }
    }
}
