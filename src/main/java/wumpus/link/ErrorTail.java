package wumpus.link;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.function.Consumer;
import wumpus.text.Text;

/** Drains a process's standard error, so that it never blocks there, and keeps the end of it. */
final class ErrorTail {
    private static final int KEPT = 2_000;
    private static final int SETTLE_MILLIS = 100;

    private volatile String tail = "";
    private final Thread reader;

    private final Consumer<String> listener;

    /** Starts to drain a stream, and shows a listener each piece, made printable, on a thread of its own. */
    ErrorTail(InputStream errors, Consumer<String> listener) {
        this.listener = listener;
        reader = new Thread(() -> drain(errors), "standard error");
        reader.setDaemon(true);
        reader.start();
    }

    /** Returns the end of what was written, made printable, after a moment for words that are on their way. */
    String text() {
        awaitEnd();
        return Text.printable(tail).strip();
    }

    /** Waits a moment for the stream to end. */
    void awaitEnd() {
        try {
            reader.join(SETTLE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void drain(InputStream errors) {
        char[] chunk = new char[8192];
        try (Reader in = new InputStreamReader(errors, UTF_8)) {
            for (int count = in.read(chunk); count >= 0; count = in.read(chunk)) {
                String piece = new String(chunk, 0, count);
                listener.accept(Text.printable(piece));
                String longer = tail + piece;
                tail = longer.substring(Math.max(0, longer.length() - KEPT));
            }
        } catch (IOException closed) {
            // The process has gone, and what it wrote is kept.
        }
    }
}
