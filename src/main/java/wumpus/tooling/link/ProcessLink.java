package wumpus.tooling.link;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import wumpus.text.Text;
import wumpus.transport.Daemons;
import wumpus.transport.Failure;
import wumpus.transport.LinkException;

/** A link to a child process, over its standard input and output or through a {@link Relay}. */
public final class ProcessLink extends StreamLink {
    private static final int CHUNK = 4096;
    private static final int CHUNKS_HELD = 16;
    private static final byte[] END = {};

    /** A read waits no longer than this before it checks that the child is still alive. */
    private static final long LONGEST_WAIT_NANOS = 100_000_000;

    private final ChildProcess child;
    private final Optional<Relay> relay;
    private final OutputReader errors;
    /** With a relay, the program's standard output is only logged. */
    private final Optional<OutputReader> printed;
    /** A read from a pipe has no time limit, so a separate thread reads, and puts the bytes in this queue. */
    private final BlockingQueue<byte[]> chunks = new ArrayBlockingQueue<>(CHUNKS_HELD);

    private final Thread reader = Daemons.create("standard output", this::readAnswers);
    private boolean ended;

    private ProcessLink(ChildProcess child, Optional<Relay> relay, Consumer<String> listener) {
        super(
                relay.map(Relay::replies).orElse(child.process().getOutputStream()),
                () -> relay.ifPresentOrElse(Relay::hangUp, child::kill),
                child::nanos);
        this.child = child;
        this.relay = relay;
        errors = new OutputReader(child.process().getErrorStream(), listener);
        printed = relay.map(unused -> new OutputReader(child.process().getInputStream(), listener));
        child.addGraderThread();
        reader.start();
    }

    /** Starts a program, without a shell. */
    public static ProcessLink start(List<String> command) throws IOException {
        return start(Launch.of(command, Program.FOR_EVER), piece -> {});
    }

    /** Starts a program. The listener receives all of its output that does not go over the link. */
    static ProcessLink start(Launch launch, Consumer<String> listener) throws IOException {
        Optional<Relay> relay = launch.relays().map(Relay::new);
        try {
            ChildProcess child = ChildProcess.start(launch, relay.map(Relay::folder));
            if (relay.isPresent()) {
                child.process().getOutputStream().close();
            }
            return new ProcessLink(child, relay, listener);
        } catch (IOException e) {
            relay.ifPresent(Relay::close);
            throw e;
        }
    }

    Optional<Relay> relay() {
        return relay;
    }

    /** Quotes the last line of its standard output, if that does not go over the link. */
    String lastPrinted() {
        return printed.flatMap(output -> output.text().lines().reduce((earlier, last) -> last))
                .map(line -> ", and last printed " + Text.quote(line))
                .orElse("");
    }

    @Override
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
    Optional<byte[]> read(long nanos) {
        // A grandchild may keep the pipe open, so the output also ends when the child is dead and no more arrives.
        boolean wasAlive = child.process().isAlive();
        try {
            byte[] chunk = ended ? END : chunks.poll(Math.min(nanos, LONGEST_WAIT_NANOS), TimeUnit.NANOSECONDS);
            ended = chunk == null ? !wasAlive : chunk.length == 0;
            return ended ? Optional.empty() : Optional.of(chunk == null ? NOTHING_YET : chunk);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
            return Optional.empty();
        }
    }

    @Override
    boolean hasReached(long deadline) {
        // An answer may have arrived while this process was suspended, for example by Ctrl-Z.
        return child.hasReached(deadline) && chunks.isEmpty();
    }

    @Override
    LinkException ended() {
        String how = child.exitsWithin(ChildProcess.EXIT_WAIT_MILLIS) ? child.describeExit() : "closed its output";
        return fault(child.isOverLimit() ? Failure.Cause.OVER_LIMIT : Failure.Cause.EXITED, how);
    }

    @Override
    public void close() {
        close(ChildProcess.EXIT_WAIT_MILLIS);
    }

    /** Closes the program's input, and kills it if it has not exited after some time. */
    void close(int millisToExit) {
        relay.ifPresent(Relay::hangUp);
        child.stop(millisToExit);
        // The end of its output may not have reached the listener yet.
        errors.awaitEnd(OutputReader.END_WAIT_MILLIS);
        printed.ifPresent(output -> output.awaitEnd(OutputReader.END_WAIT_MILLIS));
        reader.interrupt();
        relay.ifPresent(Relay::close);
        super.close();
    }

    private void readAnswers() {
        InputStream standardOutput = child.process().getInputStream();
        child.addGraderThread();
        try {
            byte[] buffer = new byte[CHUNK];
            try (InputStream output = relay.isPresent() ? relay.get().commands() : standardOutput) {
                for (int count = output.read(buffer); count >= 0; count = output.read(buffer)) {
                    chunks.put(Arrays.copyOf(buffer, count));
                }
            } catch (IOException broken) {
                // That ends the output too.
            }
            chunks.put(END);
        } catch (InterruptedException closed) {
            // The link has been closed.
        }
    }
}
