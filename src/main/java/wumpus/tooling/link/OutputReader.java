package wumpus.tooling.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import wumpus.text.Text;
import wumpus.transport.Daemons;

/** Reads one output stream of a process, so that the process never blocks on it, and remembers the last part. */
final class OutputReader {
    private static final int KEPT = 2_000;
    static final int END_WAIT_MILLIS = 100;

    /** A long Java stack trace is cut to three lines, so that the exception's name stays in the text that is kept. */
    private static final Pattern LONG_STACK = Pattern.compile("((?:\tat .*\\R){3})(?:\tat .*\\R)++");

    private volatile String tail = "";
    private final Thread reader;

    /** Starts to read on a new thread. The listener receives each piece, without control characters. */
    OutputReader(InputStream output, Consumer<String> listener) {
        reader = Daemons.create("output reader", () -> drain(output, listener));
        reader.start();
    }

    /** Returns the last part, without control characters. It first waits a moment for text that is still arriving. */
    String text() {
        awaitEnd(END_WAIT_MILLIS);
        return Text.printable(tail).strip();
    }

    void awaitEnd(int millis) {
        try {
            reader.join(millis);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void drain(InputStream output, Consumer<String> listener) {
        char[] chunk = new char[8192];
        try (Reader in = new InputStreamReader(output, UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                String piece = new String(chunk, 0, count).replace(Sandbox.JAVA_NOTICE, "");
                listener.accept(Text.printable(piece));
                String longer = LONG_STACK.matcher(tail + piece).replaceAll("$1");
                tail = longer.substring(Math.max(0, longer.length() - KEPT));
            }
        } catch (IOException closed) {
            // The process has gone, and what it wrote is kept.
        }
    }
}
