package wumpus.link;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import wumpus.text.Text;

/** What pipes and sockets share: cutting replies out of bytes that arrive in any pieces, within the limits. */
abstract class StreamLink implements Link {
    /** What a read returns when no bytes came in time. */
    static final byte[] NOTHING_YET = {};

    private static final int LONGEST_REPLY = 64 * 1024;
    private static final int LAST_WORDS_SHOWN = 200;

    private final OutputStream out;
    private final Watchdog watchdog;
    /** What has arrived and is not yet handed on, one character for each byte. */
    private final StringBuilder pending = new StringBuilder();

    /** Takes the stream to write to, and a way to make a blocked write to it fail. */
    StreamLink(OutputStream out, Runnable unblock) {
        this.out = out;
        this.watchdog = new Watchdog(unblock);
    }

    /** Waits up to about so many nanoseconds for some bytes. Returns nothing at the end of them. */
    abstract Optional<byte[]> read(long nanos) throws IOException, InterruptedException;

    /** Says how the other side went away, to continue a sentence about it. */
    abstract String departure();

    /** Returns what the other side said as it went. */
    String lastWords(LinkException fault) {
        return fault.unfinished();
    }

    @Override
    public String explain(LinkException fault) {
        String words = switch (fault.fault()) {
            case GONE -> Text.printable(lastWords(fault)).strip();
            case TOO_SLOW -> Text.printable(fault.unfinished()).strip();
            case TOO_LONG -> "";
        };
        String end =
                words.substring(Math.max(0, words.length() - LAST_WORDS_SHOWN)).replace('\n', ' ');
        String lead =
                fault.fault() == LinkException.Fault.GONE ? ", saying: " : " with a prompt that we know. It said: ";
        return fault.getMessage() + (end.isEmpty() ? "" : lead + end);
    }

    @Override
    public void send(String line, Duration patience) throws LinkException {
        write(line + "\n", patience);
    }

    /** Sends text as it is, within a limit of time. */
    void write(String text, Duration patience) throws LinkException {
        watchdog.arm(patience);
        try {
            out.write(text.getBytes(UTF_8));
            out.flush();
        } catch (IOException e) {
            if (watchdog.fired()) {
                throw fault(LinkException.Fault.TOO_SLOW, "took no input for " + seconds(patience));
            }
            // The other side has gone. The next receive says so, once it has read any last words.
        } finally {
            watchdog.disarm();
        }
    }

    @Override
    public String receive(List<String> endings, Duration patience) throws LinkException {
        long deadline = System.nanoTime() + patience.toNanos();
        int end = endOfReply(endings, 0);
        while (end < 0 && pending.length() <= LONGEST_REPLY) {
            long left = deadline - System.nanoTime();
            if (left <= 0) {
                throw fault(LinkException.Fault.TOO_SLOW, "did not answer within " + seconds(patience));
            }
            int searched = pending.length();
            fill(left);
            end = endOfReply(endings, searched);
        }
        if (end < 0 || end > LONGEST_REPLY) {
            throw fault(LinkException.Fault.TOO_LONG, "sent a reply of over 64 KB");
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

    private void fill(long nanos) throws LinkException {
        Optional<byte[]> chunk = Optional.empty();
        try {
            chunk = read(nanos);
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } catch (IOException reset) {
            // The other side has gone.
        }
        pending.append(new String(chunk.orElseThrow(() -> fault(LinkException.Fault.GONE, departure())), ISO_8859_1));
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

    private LinkException fault(LinkException.Fault fault, String message) {
        return new LinkException(fault, message, text(pending.length()));
    }

    private static String seconds(Duration time) {
        return time.toMillis() % 1000 == 0 ? Text.count(time.toSeconds(), "second") : time.toMillis() + " ms";
    }
}
