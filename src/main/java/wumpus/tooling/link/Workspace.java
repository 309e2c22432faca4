package wumpus.tooling.link;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IORunnable;
import wumpus.text.Text;

/**
 * The private temporary folder of one run. It is deleted when it is closed, and also after Ctrl-C. If the run is killed,
 * the next one deletes it. Each method throws {@link MachineException} if the folder cannot be used.
 */
public final class Workspace implements AutoCloseable {
    /** A process that has just been killed may still write a file, so deleting may take several tries. */
    private static final int MOST_TRIES = 20;

    private static final String PREFIX = "wumpus-run-";

    /** A run keeps this file locked. The system releases the lock, however the run ends. */
    private static final String LOCK = "lock";

    private final Path path;
    private final FileChannel lock;
    private boolean closed;

    /** Makes the folder in {@code TMPDIR}, or else in the system's temporary folder. */
    public Workspace(Map<String, String> environment) {
        String chosen = environment.getOrDefault("TMPDIR", "");
        Path parent = Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen);
        String ownPrefix = PREFIX + ProcessHandle.current().pid() + "-";
        try {
            path = Files.createTempDirectory(parent, ownPrefix).toRealPath();
            // The file gets its name only once it is locked, so that no other run deletes this folder as a leftover.
            Path file = path.resolve("new");
            lock = FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
            lock.lock();
            Files.move(file, path.resolve(LOCK));
        } catch (IOException e) {
            throw unusable(parent, e);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::abandon));
        for (String name : Objects.requireNonNullElse(parent.toFile().list(), new String[0])) {
            // Opening a file that this process has locked would release the lock.
            if (name.startsWith(PREFIX) && !name.startsWith(ownPrefix) && isLeftOver(parent.resolve(name))) {
                delete(parent.resolve(name));
            }
        }
    }

    public synchronized Path newFolder() {
        checkOpen();
        try {
            return Files.createTempDirectory(path, "");
        } catch (IOException e) {
            throw unusable(path, e);
        }
    }

    /** Throws unless this many megabytes are free, so that a full disk is not blamed on a student's program. */
    public synchronized void checkSpace(int megabytes) {
        checkOpen();
        Path folder = Objects.requireNonNull(path.getParent());
        try {
            // The free space does not show a user's quota, but writing does.
            Files.delete(Files.write(path.resolve("space"), new byte[(int) FileUtils.ONE_MB]));
            if (path.toFile().getUsableSpace() < megabytes * FileUtils.ONE_MB) {
                throw new IOException("less than " + megabytes + " MB are free");
            }
        } catch (IOException full) {
            throw new MachineException("the disk of " + folder + " is too full (" + Text.cause(full)
                    + "), so free some space or set TMPDIR");
        }
    }

    /** Returns how many builds of the largest allowed size fit in half of the free disk space. */
    public long spaceInBuilds() {
        return path.toFile().getUsableSpace() / (2 * Limits.BUILD_MEGABYTES * FileUtils.ONE_MB);
    }

    /** Runs code that makes folders, but never while the workspace is being deleted, or after that. */
    public synchronized void write(IORunnable writer) throws IOException {
        checkOpen();
        writer.run();
    }

    private synchronized void checkOpen() {
        if (closed) {
            throw new MachineException("the run was stopped");
        }
    }

    /** Tells whether a folder belongs to this user, and its run has ended. */
    private boolean isLeftOver(Path folder) {
        try (FileChannel file =
                FileChannel.open(folder.resolve(LOCK), StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return Files.getOwner(folder, LinkOption.NOFOLLOW_LINKS).equals(Files.getOwner(path))
                    && file.tryLock() != null;
        } catch (IOException notOurs) {
            return false;
        }
    }

    private static MachineException unusable(Path folder, IOException cause) {
        return new MachineException("cannot make a temporary folder in " + folder + ": " + Text.cause(cause));
    }

    @Override
    public synchronized void close() {
        closed = true;
        IOUtils.closeQuietly(lock);
        for (int tries = 0; tries < MOST_TRIES && Files.exists(path); tries++) {
            delete(path);
        }
    }

    private void abandon() {
        ChildProcess.killAll();
        close();
    }

    /** Never follows a link. A build may have removed a folder's permissions, so they are restored first. */
    public static void delete(Path path) {
        try {
            if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
                path.toFile().setReadable(true);
                path.toFile().setWritable(true);
                path.toFile().setExecutable(true);
                try (Stream<Path> inside = Files.list(path)) {
                    inside.forEach(Workspace::delete);
                }
            }
            Files.delete(path);
        } catch (IOException | UncheckedIOException tryAgain) {
            // The caller can check whether the path still exists, and try again.
        }
    }
}
