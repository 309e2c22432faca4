package wumpus.tooling.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Locale;

/** A progress bar on one line of a terminal. */
public final class Progress {
    private static final int BAR_WIDTH = 30;

    private final PrintStream terminal;
    private int drawnLength;

    public Progress(PrintStream terminal) {
        this.terminal = terminal;
    }

    /** Returns a bar that shows nothing. */
    public static Progress hidden() {
        return new Progress(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }

    void show(String label, long done, long total) {
        int filled = (int) (BAR_WIDTH * done / total);
        String bar = "#".repeat(filled) + "-".repeat(BAR_WIDTH - filled);
        String line = String.format(Locale.ROOT, "%s [%s] %,d of %,d", label, bar, done, total);
        // With the cursor back at the start, a warning is written over the bar and not after it.
        terminal.print(line + "\r");
        terminal.flush();
        drawnLength = line.length();
    }

    /** Erases the bar, and any ^C that the terminal printed over it. */
    void clear() {
        if (drawnLength > 0) {
            terminal.print("\r" + " ".repeat(drawnLength) + "\r");
            terminal.flush();
            drawnLength = 0;
        }
    }
}
