package wumpus.tooling.link;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;

/** A link over the standard input and output of a child process. */
public class ProcessLink extends StreamLink {
    private static final int CHUNK = 4096;
    private static final int CHUNKS_HELD = 16;
    private static final byte[] END = {};

    /** A read waits no longer than this before it checks that the child is still alive. */
    private static final long LONGEST_WAIT_NANOS = 100_000_000;

    private final ChildProcess child;
    private final OutputReader errors;
    /** A read from a pipe has no time limit, so a separate thread reads, and puts the bytes in this queue. */
    private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(CHUNKS_HELD);

    private final Thread reader;

    private boolean ended;

    /** The program's answers are read from {@code from}, which may wait until there are any. */
    ProcessLink(
            ChildProcess child,
            OutputStream to,
            IOSupplier<InputStream> from,
            Runnable unblock,
            Consumer<String> errorListener) {
        super(to, unblock, child::nanos);
        this.child = child;
        errors = new OutputReader(child.process().getErrorStream(), errorListener);
        reader = new Thread(() -> readOutput(from, chunks), "standard output");
        reader.setDaemon(true);
        reader.start();
    }

    /** Starts a program, without a shell. */
    public static ProcessLink start(List<String> command) throws IOException {
        return start(Launch.of(command, Program.FOR_EVER), piece -> {});
    }

    /** Starts a program. The listener receives its standard error. */
    static ProcessLink start(Launch launch, Consumer<String> errorListener) throws IOException {
        ChildProcess child = ChildProcess.start(launch, Optional.empty());
        return new ProcessLink(
                child, child.process().getOutputStream(), child.process()::getInputStream, child::kill, errorListener);
    }

    /** Returns words to add to a failure, if this link knows why the program does not answer. */
    Optional<String> knownCause() {
        return Optional.empty();
    }

    /** Quotes the last line that the program has printed, if that does not go over this link. */
    String lastPrinted() {
        return "";
    }

    Optional<String> warning() {
        return Optional.empty();
    }

    /** Returns the end of what the program has written to its standard error. */
    String errors() {
        return errors.text();
    }

    boolean hasExitedCleanly() {
        return !child.process().isAlive() && child.process().exitValue() == 0;
    }

    /** Tells whether the program has sent text that {@code receive} has not returned yet. */
    boolean hasUnread() {
        byte[] next = chunks.peek();
        return hasPending() || (next != null && next.length > 0);
    }

    @Override
    Optional<byte[]> read(long nanos) throws InterruptedException {
        // A grandchild may keep the pipe open, so the output also ends when the child is dead and no more arrives.
        boolean wasAlive = child.process().isAlive();
        byte[] chunk = ended ? END : chunks.poll(Math.min(nanos, LONGEST_WAIT_NANOS), TimeUnit.NANOSECONDS);
        ended = chunk == null ? !wasAlive : chunk.length == 0;
        return ended ? Optional.empty() : Optional.of(chunk == null ? NOTHING_YET : chunk);
    }

    @Override
    boolean hasReached(long deadline) {
        // An answer may have come while we were suspended.
        return child.hasReached(deadline) && chunks.isEmpty();
    }

    @Override
    LinkException ended() {
        String how = child.exitsWithin(ChildProcess.EXIT_WAIT_MILLIS) ? child.describeExit() : "closed its output";
        return fault(child.passedLimit().isPresent() ? Failure.Cause.OVER_LIMIT : Failure.Cause.EXITED, how);
    }

    @Override
    String lastOutput(LinkException fault) {
        String said = errors();
        return said.isEmpty() ? super.lastOutput(fault) : said;
    }

    @Override
    public void close() {
        close(ChildProcess.EXIT_WAIT_MILLIS);
    }

    /** Closes the program's input, and kills it if it has not exited after some time. */
    void close(int millisToExit) {
        child.stop(millisToExit);
        // The end of its standard error may not have reached the listener yet.
        errors.awaitEnd();
        reader.interrupt();
        super.close();
    }

    private static void readOutput(IOSupplier<InputStream> from, BlockingQueue<byte[]> chunks) {
        try {
            byte[] buffer = new byte[CHUNK];
            try (InputStream output = from.get()) {
                for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                    chunks.put(Arrays.copyOf(buffer, count));
                }
            } catch (IOException broken) {
                // That ends the output too.
            }
            chunks.put(END);
        } catch (InterruptedException closed) {
            // Nobody is listening any more.
        }
    }
}
