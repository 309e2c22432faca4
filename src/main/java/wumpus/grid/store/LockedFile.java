package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import wumpus.text.TextFile;

/** A file that is locked so that no other game writes to it. It can tell if another program has changed it. */
public final class LockedFile implements AutoCloseable {
    /** The lock is on a byte far past the end of the file, because on Windows nobody else can read locked bytes. */
    private static final long LOCKED_BYTE = Long.MAX_VALUE - 1;

    /**
     * The name of the file that {@link #replace} writes first. It has the id of the process, and a time in nanoseconds.
     */
    private static final Pattern TEMPORARY = Pattern.compile("\\.\\d{1,10}--?\\d{9,}\\.tmp");

    /** Another game holds the lock. */
    static final class InUseException extends IOException {
        private static final long serialVersionUID = 1;

        InUseException(Path path) {
            super("this game is open in another window: " + path);
        }
    }

    private final Path path;
    private FileChannel channel;
    /** The file's identity, size and modification time after our last write. */
    private String fingerprint;

    private LockedFile(Path path, FileChannel channel) {
        this.path = path;
        this.channel = channel;
        fingerprint = fingerprint();
        deleteLeftovers();
    }

    /** Makes a file, which must not exist. */
    static LockedFile create(Path path) throws IOException {
        return new LockedFile(path, lock(path, StandardOpenOption.CREATE_NEW));
    }

    /** Creates a text file, and its folder if that is missing. If the name is taken, a number is added to it. */
    static LockedFile createIn(Path folder, String name) throws IOException {
        createFolder(folder);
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

    /** Replaces a file's text atomically, in UTF-8. The file and its folder are created if they are missing. */
    public static void save(Path path, String text) throws IOException {
        createFolder(Objects.requireNonNull(path.toAbsolutePath().getParent()));
        try (LockedFile file = new LockedFile(path, lock(path, StandardOpenOption.CREATE))) {
            file.replace(text);
        }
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

    /**
     * Replaces the whole file in one atomic step, and keeps its permissions. It works even if the old file has been
     * moved or deleted. If it fails, the old file is still locked.
     */
    void replace(String text) throws IOException {
        Path target = target();
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new AccessDeniedException(target.toString());
        }
        createFolder(Objects.requireNonNull(target.getParent()));
        Path temporary = target.resolveSibling(String.format(
                Locale.ROOT, ".%d-%010d.tmp", ProcessHandle.current().pid(), System.nanoTime()));
        FileChannel next = lock(temporary, StandardOpenOption.CREATE_NEW);
        try {
            copyPermissions(target, temporary);
            write(next, text);
            next.force(false);
            moveOver(target, temporary);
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

    private Path target() throws IOException {
        return Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
    }

    private void moveOver(Path target, Path temporary) throws IOException {
        // Windows cannot replace an open file.
        channel.close();
        boolean exists = Files.exists(target);
        if (exists) {
            // Another game may have made a new file at this path.
            lock(target, StandardOpenOption.WRITE).close();
        }
        try {
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            if (exists) {
                channel = lock(target, StandardOpenOption.WRITE);
            }
            throw e;
        }
    }

    /** Creates a folder that only its owner can open, as the XDG specification asks. One that exists is not changed. */
    private static void createFolder(Path folder) throws IOException {
        if (hasPermissions(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    private static boolean hasPermissions(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        if (Files.exists(from)
                && hasPermissions(from)
                && !Files.getPosixFilePermissions(from).equals(Files.getPosixFilePermissions(to))) {
            Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
        }
    }

    /**
     * Deletes the temporary files that killed games have left in this folder. It skips the locked file of a running
     * game.
     */
    private void deleteLeftovers() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(target().getParent(), ".*.tmp")) {
            for (Path file : files) {
                if (TEMPORARY.matcher(String.valueOf(file.getFileName())).matches()
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                    lock(file, StandardOpenOption.WRITE).close();
                    Files.delete(file);
                }
            }
        } catch (IOException | DirectoryIteratorException inUseOrReadOnly) {
            // The next game tries again.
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
