package wumpus.handin;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import wumpus.link.Job;

/** A private temporary folder. It is deleted when it is closed, and also after Ctrl-C. */
final class Workspace implements AutoCloseable {
    /** A process that has just been killed may still write a file, so deleting may take several tries. */
    private static final int MOST_TRIES = 20;

    private final Path path = Files.createTempDirectory("wumpus-").toRealPath();
    private boolean closed;

    Workspace() throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::abandon));
    }

    synchronized Path newFolder() throws IOException {
        checkOpen();
        return Files.createTempDirectory(path, "");
    }

    /** Throws if the disk or the user's share of it is full. Then a failure is no student's fault. */
    synchronized void checkSpace() throws IOException {
        checkOpen();
        try {
            Files.delete(Files.write(path.resolve("space"), new byte[(int) FileUtils.ONE_MB]));
        } catch (IOException full) {
            throw new IOException("there is no space left in " + path.getParent() + ". Nobody has been graded.", full);
        }
    }

    /** Lets a writer make folders, which it must not do while they are being deleted, or after that. */
    synchronized void write(IORunnable writer) throws IOException {
        checkOpen();
        writer.run();
    }

    private synchronized void checkOpen() throws InterruptedIOException {
        if (closed) {
            throw new InterruptedIOException("stopped");
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        for (int tries = 0; tries < MOST_TRIES && Files.exists(path); tries++) {
            delete(path);
        }
    }

    private void abandon() {
        Job.killAll();
        close();
    }

    /** Never follows a link. A build may have taken our rights to a folder away, so they are put back first. */
    static void delete(Path path) {
        File file = path.toFile();
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            file.setReadable(true);
            file.setWritable(true);
            file.setExecutable(true);
            try (Stream<Path> inside = Files.list(path)) {
                inside.forEach(Workspace::delete);
            } catch (IOException | UncheckedIOException tryAgain) {
                return;
            }
        }
        try {
            Files.delete(path);
        } catch (IOException tryAgain) {
            // The caller sees that something is left.
        }
    }
}
