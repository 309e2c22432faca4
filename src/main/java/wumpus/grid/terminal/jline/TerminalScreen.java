package wumpus.grid.terminal.jline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Supplier;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.utils.AttributedString;
import org.jline.utils.Display;
import org.jline.utils.OSUtils;
import org.jline.utils.Signals;
import org.jspecify.annotations.Nullable;
import wumpus.console.Terminals;
import wumpus.grid.terminal.map.Canvas;

/**
 * Holds the terminal: shows pictures, waits for keys, and gives it back as it was however the program ends.
 *
 * <p>Signals arrive on other threads. They repaint under this object's lock, and only while the game waits for a key,
 * so a picture is never drawn while the game changes what it shows.
 */
public final class TerminalScreen implements Screen {
    private static final int EXIT_FOR_CTRL_C = 130;

    private final Terminal terminal;
    private final PasteFilter keys;
    private final TerminalMode mode;
    private final Display display;
    private final boolean coloured;
    private final Supplier<List<String>> parting;
    private Size size = new Size(80, 24);
    private @Nullable Picture showing;
    private volatile Canvas shown = new Canvas(1, 1);
    private boolean closed;

    /** Takes over a terminal until {@link #close} or the end of the program. Then it prints the parting lines. */
    public TerminalScreen(Terminal terminal, Supplier<List<String>> parting) {
        this.parting = parting;
        coloured = Terminals.hasColours(terminal, System.getenv());
        this.terminal = terminal;
        mode = new TerminalMode(terminal);
        display = new Display(terminal, true);
        // Ctrl-C and SIGTERM keep the JVM's own handling, which runs this hook and sets the exit code.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        if (OSUtils.IS_WINDOWS) {
            // There are no such signals there: JLine reads both from the console, on a thread that closing waits for.
            terminal.handle(Terminal.Signal.WINCH, signal -> repaint());
            terminal.handle(Terminal.Signal.INT, signal -> new Thread(this::closeAndExit).start());
        } else {
            Signals.register("WINCH", this::repaint);
            Signals.register("TSTP", this::suspendOnSignal);
            Signals.register("CONT", this::take);
        }
        take();
        keys = new PasteFilter(terminal.reader(), OSUtils.IS_WINDOWS);
    }

    @Override
    public synchronized int width() {
        return Math.max(MIN_COLUMNS, size.getColumns()) - 1;
    }

    @Override
    public synchronized int height() {
        return Math.max(MIN_ROWS, size.getRows());
    }

    @Override
    public Key ask(Picture picture, long millis) {
        while (true) {
            boolean isEarly = keys.await(0);
            show(picture);
            Key key = keys.read(millis);
            if (key.code() == Key.SUSPEND && !OSUtils.IS_WINDOWS) {
                // Process id 0 means the whole process group: the game, and any script that started it.
                suspend(0);
            } else if (key.code() == Key.REDRAW) {
                repaint();
            } else if (key.code() == Key.NONE || key.quits() || isLargeEnough()) {
                show(null);
                return new Key(key.code(), key.x() - shown.left(), key.y() - shown.top(), isEarly);
            }
        }
    }

    /** A window that is too small shows only a notice, so there the keys do nothing, except to quit. */
    private synchronized boolean isLargeEnough() {
        return Screen.isLargeEnough(size.getColumns(), size.getRows());
    }

    @Override
    public boolean flash(Picture picture, long millis) {
        show(picture);
        boolean interrupted = keys.await(millis);
        show(null);
        return !interrupted;
    }

    @Override
    public synchronized void copy(String text) {
        TerminalMode.write("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\007");
    }

    @Override
    public synchronized void close() {
        if (!closed) {
            closed = true;
            mode.close();
            parting.get().forEach(System.out::println);
        }
    }

    private synchronized void show(@Nullable Picture picture) {
        showing = picture;
        paint();
    }

    private synchronized void take() {
        if (!closed) {
            mode.take();
            repaint();
        }
    }

    private void closeAndExit() {
        close();
        System.exit(EXIT_FOR_CTRL_C);
    }

    private void suspendOnSignal() {
        suspend(ProcessHandle.current().pid());
    }

    /**
     * Gives the terminal back and stops, until {@code fg}. With no job control the system drops the signal, and play
     * goes on.
     */
    private void suspend(long target) {
        synchronized (this) {
            mode.giveBack();
        }
        Signals.registerDefault("TSTP");
        try {
            // Java cannot signal itself.
            new ProcessBuilder("sh", "-c", "kill -s TSTP " + target)
                    .start()
                    .onExit()
                    .join();
        } catch (IOException cannotStop) {
            // If the process cannot be stopped, the game simply continues.
        }
        Signals.register("TSTP", this::suspendOnSignal);
        take();
    }

    private synchronized void repaint() {
        TerminalMode.unlessGone(() -> {
            Size measured = terminal.getSize();
            size = measured.getColumns() > 0 && measured.getRows() > 0 ? measured : size;
        });
        display.clear();
        display.resize(size.getRows(), size.getColumns());
        paint();
    }

    /** Rewrites the lines that changed, in one write and without clearing first, so that nothing flickers. */
    private void paint() {
        if (showing == null || !mode.isHeld()) {
            return;
        }
        shown = Screen.frame(showing, size.getColumns(), size.getRows());
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < shown.height(); y++) {
            lines.add(shown.styled(y, coloured));
        }
        TerminalMode.unlessGone(() -> display.update(lines, size.cursorPos(shown.cursorY(), shown.cursorX())));
    }
}
