package wumpus.tooling.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import wumpus.text.Text;
import wumpus.transport.Failure;
import wumpus.transport.Link;
import wumpus.transport.LinkException;
import wumpus.transport.Watchdog;

/** The part of a link that pipes and sockets share: it splits the incoming bytes into replies, and applies limits. */
abstract class StreamLink implements Link {
    /** What a read returns when no bytes came in time. */
    static final byte[] NOTHING_YET = {};

    private static final int LONGEST_REPLY = 64 * 1024;
    private static final int LAST_CHARACTERS_SHOWN = 200;

    private final OutputStream out;
    private final Watchdog watchdog;
    private final LongSupplier clock;
    /** The bytes that have arrived and are not yet returned, with one character for each byte. */
    private final StringBuilder pending = new StringBuilder();

    /** {@code unblock} must make a blocked write to {@code out} fail. Time limits use the {@code clock}. */
    StreamLink(OutputStream out, Runnable unblock, LongSupplier clock) {
        this.clock = clock;
        this.out = out;
        this.watchdog = new Watchdog(unblock, clock);
    }

    /** Waits up to about {@code nanos} for some bytes. Returns an empty optional at the end of the stream. */
    abstract Optional<byte[]> read(long nanos);

    /** Describes how the other side ended, such as "closed the connection". */
    abstract LinkException ended();

    long nanos() {
        return clock.getAsLong();
    }

    boolean hasReached(long deadline) {
        return nanos() - deadline >= 0;
    }

    /** Returns the end of the other side's standard error, if it has one. */
    String errors() {
        return "";
    }

    @Override
    public String explain(LinkException fault) {
        boolean isGone = fault.fault() == Failure.Cause.EXITED;
        String errors = isGone ? errors() : "";
        boolean isSilent = isGone || fault.fault() == Failure.Cause.TOO_SLOW;
        String said = errors.isEmpty() && isSilent ? fault.unfinished() : errors;
        String words = Text.printable(said).strip();
        String end = words.substring(Math.max(0, words.length() - LAST_CHARACTERS_SHOWN))
                .replace('\n', ' ');
        String lead = isGone ? ", saying: " : " with a known prompt. It said: ";
        return fault.getMessage() + (end.isEmpty() ? "" : lead + end);
    }

    @Override
    public void send(String line, Duration timeout) throws LinkException {
        write(line + "\n", timeout);
    }

    /** Sends text as it is, within a time limit. */
    void write(String text, Duration timeout) throws LinkException {
        watchdog.arm(timeout);
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            if (watchdog.fired()) {
                throw fault(Failure.Cause.TOO_SLOW, "took no input for " + seconds(timeout));
            }
            // The other side has gone. The next receive reports that, after it has read the remaining text.
        } finally {
            watchdog.disarm();
        }
    }

    @Override
    public String receive(List<String> endings, Duration timeout) throws LinkException {
        long deadline = nanos() + timeout.toNanos();
        int end = endOfReply(endings, 0);
        while (end < 0 && pending.length() <= LONGEST_REPLY) {
            if (hasReached(deadline)) {
                throw fault(Failure.Cause.TOO_SLOW, "did not answer within " + seconds(timeout));
            }
            int searched = pending.length();
            byte[] chunk = read(Math.max(0, deadline - nanos())).orElseThrow(this::ended);
            pending.append(new String(chunk, ISO_8859_1));
            end = endOfReply(endings, searched);
        }
        if (end < 0 || end > LONGEST_REPLY) {
            throw fault(Failure.Cause.UNREADABLE, "sent a reply of over 64 KB");
        }
        String reply = text(end);
        pending.delete(0, end);
        return reply;
    }

    @Override
    public void close() {
        watchdog.close();
    }

    /** Tells whether more has been read than the replies so far. */
    boolean hasPending() {
        return !pending.isEmpty();
    }

    private int endOfReply(List<String> endings, int searched) {
        int end = -1;
        for (String ending : endings) {
            int start = pending.indexOf(ending, Math.max(0, searched - ending.length()));
            if (start >= 0 && (end < 0 || start + ending.length() < end)) {
                end = start + ending.length();
            }
        }
        return end;
    }

    private String text(int end) {
        return new String(pending.substring(0, end).getBytes(ISO_8859_1), UTF_8).replace("\r", "");
    }

    LinkException fault(Failure.Cause fault, String message) {
        return new LinkException(fault, message, text(pending.length()));
    }

    private static String seconds(Duration time) {
        return time.toMillis() % 1000 == 0 ? Text.count(time.toSeconds(), "second") : time.toMillis() + " ms";
    }
}
