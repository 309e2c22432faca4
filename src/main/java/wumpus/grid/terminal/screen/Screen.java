package wumpus.grid.terminal.screen;

import java.io.IOError;
import java.io.IOException;
import java.util.function.Supplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import wumpus.grid.terminal.Canvas;
import wumpus.grid.terminal.Ink;
import wumpus.text.Text;

/**
 * Holds the terminal: shows pictures, waits for keys, and gives it back as it was however the program ends.
 *
 * <p>Signals arrive on other threads. They repaint under this object's lock, and only while the game waits for a key,
 * so a picture is never drawn while the game changes what it shows.
 */
final class Screen {
    private static final int MIN_WIDTH = 40;
    private static final int MIN_HEIGHT = 12;
    // The alternate screen, a hidden cursor and no wrapping at the margin; then the reverse.
    private static final String TAKE = "\033[?1049h\033[?25l\033[?7l";
    private static final String GIVE_BACK = "\033[0m\033[?7h\033[?25h\033[?1049l";

    private final Terminal terminal;
    private final Keys keys;
    private final SavedSettings original;
    private final Supplier<String> partingLine;
    private final boolean coloured =
            System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    private int width;
    private String[] painted = {};
    private @Nullable Picture showing;
    private boolean held;
    private boolean closed;

    /** Takes over a terminal until {@link #close} or the end of the program. */
    Screen(Terminal terminal, Supplier<String> partingLine) {
        this.terminal = terminal;
        this.keys = new Keys(terminal.reader());
        this.original = new SavedSettings(terminal);
        this.partingLine = partingLine;
        // Ctrl-C and SIGTERM keep the JVM's own handling, which runs this hook and sets the exit code.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        Signals.register("WINCH", this::repaint);
        Signals.register("TSTP", this::suspend);
        Signals.register("CONT", this::take);
        take();
    }

    /** Shows a picture and returns the next key, waiting up to so many milliseconds or {@link Keys#FOREVER}. */
    int ask(Picture picture, long millis) {
        show(picture);
        int key = keys.read(millis);
        show(null);
        return key;
    }

    /** Shows a picture for a moment. Returns false if a key cut it short; that key is kept for {@link #ask}. */
    boolean flash(Picture picture, long millis) {
        show(picture);
        boolean interrupted = keys.await(millis);
        show(null);
        return !interrupted;
    }

    /** Restores the terminal and prints the parting line. Later calls do nothing. */
    synchronized void close() {
        if (!closed) {
            closed = true;
            // JLine restores its own copy of the settings as it closes, so that must come first.
            unlessGone(terminal::close);
            giveBack();
            write(partingLine.get() + System.lineSeparator());
        }
    }

    private synchronized void show(@Nullable Picture picture) {
        showing = picture;
        paint();
    }

    private synchronized void take() {
        if (closed) {
            return;
        }
        unlessGone(() -> {
            terminal.enterRawMode();
            Attributes raw = terminal.getAttributes();
            // Ctrl-\ would have the JVM print its threads over the game.
            raw.setControlChar(Attributes.ControlChar.VQUIT, 0);
            // A read waits for a byte: with a timer in the driver, a closed terminal would look merely silent.
            raw.setControlChar(Attributes.ControlChar.VMIN, 1);
            raw.setControlChar(Attributes.ControlChar.VTIME, 0);
            terminal.setAttributes(raw);
        });
        if (!held) {
            write(TAKE);
        }
        held = true;
        repaint();
    }

    private synchronized void giveBack() {
        if (held) {
            held = false;
            write(GIVE_BACK);
            unlessGone(original::restore);
        }
    }

    private void suspend() {
        giveBack();
        try {
            // Java cannot signal itself, and handling Ctrl-Z has replaced the stop that would have happened.
            new ProcessBuilder(
                            "sh", "-c", "kill -STOP " + ProcessHandle.current().pid())
                    .start();
        } catch (IOException cannotStop) {
            take();
        }
    }

    private synchronized void repaint() {
        unlessGone(() -> {
            Size size = terminal.getSize();
            boolean known = size.getColumns() > 0 && size.getRows() > 0;
            width = known ? size.getColumns() : 80;
            painted = new String[known ? size.getRows() : 24];
        });
        paint();
    }

    /** Rewrites the lines that changed, in one write and without clearing first, so that nothing flickers. */
    private void paint() {
        if (showing == null || !held) {
            return;
        }
        int height = painted.length;
        Canvas canvas = width < MIN_WIDTH || height < MIN_HEIGHT ? tooSmall(height) : showing.draw(width, height);
        StringBuilder changes = new StringBuilder();
        for (int y = 0; y < height; y++) {
            String line = canvas.escaped(y, coloured);
            if (!line.equals(painted[y])) {
                painted[y] = line;
                // After a full line the cursor is still on its last character, which erasing would take.
                String erase = canvas.text(y).length() < width ? "\033[K" : "";
                changes.append("\033[").append(y + 1).append(";1H").append(line).append(erase);
            }
        }
        write(changes.toString());
    }

    private Canvas tooSmall(int height) {
        Canvas canvas = new Canvas(width, height);
        int y = 0;
        for (String line : Text.wrap("This window is too small. The game needs 40x12.", width)) {
            canvas.write(0, y++, line, Ink.STRONG);
        }
        return canvas;
    }

    /** Writes past JLine, whose own shutdown hook may have closed its writer already. */
    private static void write(String text) {
        System.out.print(text);
        System.out.flush();
    }

    private interface TerminalCall {
        void run() throws IOException;
    }

    private static void unlessGone(TerminalCall call) {
        try {
            call.run();
        } catch (IOException | IOError | IllegalStateException terminalIsGone) {
            // There is nothing left to set or measure. The next key is CLOSED, and that ends the game.
        }
    }
}
