package wumpus.grid.terminal.screen;

import java.io.IOError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/**
 * Holds the terminal: shows pictures, waits for keys, and gives it back as it was however the program ends.
 *
 * <p>Signals arrive on other threads. They repaint under this object's lock, and only while the game waits for a key,
 * so a picture is never drawn while the game changes what it shows.
 */
final class Screen {
    /** Something that can be drawn in a window of any size. */
    interface Picture {
        /** Draws it, and changes nothing: it is called again whenever the window changes. */
        Canvas draw(int width, int height);
    }

    private static final int MIN_WIDTH = 40;
    private static final int MIN_HEIGHT = 12;
    // The alternate screen, a hidden cursor and reports of clicks; then the reverse.
    private static final String TAKE = "\033[?1049h\033[?25l\033[?1000h\033[?1006h";
    private static final String GIVE_BACK = "\033[0m\033[?1006l\033[?1000l\033[?25h\033[?1049l";

    private final Terminal terminal;
    private final Keys keys;
    private final SavedSettings original;
    private final Display display;
    private final boolean coloured =
            System.getenv().getOrDefault("NO_COLOR", "").isEmpty();
    private Supplier<String> partingLine = () -> "";
    private Size size = new Size(80, 24);
    private @Nullable Picture showing;
    private boolean held;
    private boolean closed;

    /** Takes over a terminal until {@link #close} or the end of the program. */
    Screen(Terminal terminal) {
        this.terminal = terminal;
        this.keys = new Keys(terminal.reader());
        this.original = new SavedSettings(terminal);
        this.display = new Display(terminal, true);
        // Ctrl-C and SIGTERM keep the JVM's own handling, which runs this hook and sets the exit code.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        Signals.register("WINCH", this::repaint);
        Signals.register("TSTP", this::suspend);
        Signals.register("CONT", this::take);
        take();
    }

    /** Sets the line to leave behind. It may be asked for on any thread. */
    synchronized void onExitSay(Supplier<String> line) {
        partingLine = line;
    }

    /** Returns the columns that a picture gets. The last is left out, as terminals disagree on wrapping from it. */
    synchronized int width() {
        return Math.max(1, size.getColumns() - 1);
    }

    /** Returns the lines that a picture gets. */
    synchronized int height() {
        return size.getRows();
    }

    /** Shows a picture and returns the next key, waiting up to so many milliseconds or {@link Keys#FOREVER}. */
    Key ask(Picture picture, long millis) {
        show(picture);
        Key key = keys.read(millis);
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
            if (OSUtils.IS_WINDOWS) {
                // A Windows console reports clicks by a mode, and not by an escape sequence.
                terminal.trackMouse(Terminal.MouseTracking.Normal);
            }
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
            Size measured = terminal.getSize();
            size = measured.getColumns() > 0 && measured.getRows() > 0 ? measured : size;
        });
        display.clear();
        display.resize(size.getRows(), size.getColumns());
        paint();
    }

    /** Rewrites the lines that changed, in one write and without clearing first, so that nothing flickers. */
    private void paint() {
        if (showing == null || !held) {
            return;
        }
        Canvas canvas =
                size.getColumns() < MIN_WIDTH || height() < MIN_HEIGHT ? tooSmall() : showing.draw(width(), height());
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            lines.add(canvas.styled(y, coloured));
        }
        unlessGone(() -> display.update(lines, 0));
    }

    private Canvas tooSmall() {
        Canvas canvas = new Canvas(width(), height());
        int y = 0;
        for (String line : Text.wrap("This window is too small. The game needs 40x12.", width())) {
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
