package wumpus.link;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A link over the standard input and output of a child process. */
public final class ProcessLink extends StreamLink {
    private static final long SPIN_NANOS = 200_000;
    private static final long NAP_NANOS = 200_000;

    /** Looking for a child's own children takes as long as many replies, so it is done only this often. */
    private static final long CENSUS_NANOS = 100_000_000;

    private final Child child;
    private final ErrorTail errors;
    private long nextCensus = System.nanoTime();

    private ProcessLink(Child child) {
        super(child.process().getOutputStream(), child::kill);
        this.child = child;
        this.errors = new ErrorTail(child.process().getErrorStream());
    }

    /** Starts a program, without a shell. */
    public static ProcessLink start(List<String> command) throws IOException {
        return new ProcessLink(Child.start(command));
    }

    /** Returns the end of what the program has written to its standard error. */
    public String errors() {
        return errors.text();
    }

    /** Tells whether the program has said more than has been received. */
    public boolean hasUnread() {
        try {
            return hasPending() || child.process().getInputStream().available() > 0;
        } catch (IOException gone) {
            return false;
        }
    }

    /**
     * Polls, because a read from a pipe has no time limit, and killing the child does not end one if a grandchild holds
     * the pipe open. Handing each reply over from a reader thread would take longer than the round trip itself.
     */
    @Override
    int read(byte[] into, long nanos) throws IOException {
        InputStream in = child.process().getInputStream();
        long start = System.nanoTime();
        while (in.available() == 0) {
            long waited = System.nanoTime() - start;
            if (!child.process().isAlive() && in.available() == 0) {
                return -1;
            } else if (waited >= nanos) {
                return 0;
            } else if (waited < SPIN_NANOS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(NAP_NANOS);
            }
        }
        if (System.nanoTime() - nextCensus >= 0) {
            child.noteOffspring();
            nextCensus = System.nanoTime() + CENSUS_NANOS;
        }
        return in.read(into, 0, Math.min(into.length, in.available()));
    }

    @Override
    String departure() {
        return child.exitsSoon() ? "exited with code " + child.process().exitValue() : "closed its output";
    }

    @Override
    String lastWords(LinkException fault) {
        String said = errors();
        return said.isEmpty() ? super.lastWords(fault) : said;
    }

    @Override
    public void close() {
        child.dismiss();
        super.close();
    }
}
