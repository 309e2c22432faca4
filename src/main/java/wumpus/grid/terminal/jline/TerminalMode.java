package wumpus.grid.terminal.jline;

import java.io.IOError;
import java.io.IOException;
import java.util.EnumSet;
import org.jline.nativ.CLibrary;
import org.jline.terminal.Attributes;
import org.jline.terminal.Terminal;
import org.jline.utils.OSUtils;
import org.jspecify.annotations.Nullable;

/**
 * Puts a terminal into the mode that the game needs, and back as it was found. Its owner must lock around each call.
 */
final class TerminalMode {
    // The alternate screen, reports of clicks and marked pastes; then the reverse. They are not written
    // through JLine, whose own shutdown hook may have closed its writer already.
    private static final String TAKE = "\033[?1049h\033[?1000h\033[?1006h\033[?2004h";
    private static final String GIVE_BACK = "\033[0m\033[?2004l\033[?1006l\033[?1000l\033[?25h\033[?1049l";

    /** The value that turns a control key off. On macOS and the BSDs, 0 would mean Ctrl-Space. */
    private static final int NO_KEY =
            OSUtils.IS_OSX || System.getProperty("os.name").endsWith("BSD") ? 255 : 0;

    /** The settings are read and set through standard output, because JLine closes standard input too early. */
    private static final int STANDARD_OUTPUT = 1;

    /** A use of the terminal. */
    interface Call {
        void run() throws IOException;
    }

    private final Terminal terminal;
    private final Attributes original;

    /** The original settings with the line speed, which JLine's own copy resets to zero. */
    private final CLibrary.@Nullable Termios exact;

    private boolean held;

    TerminalMode(Terminal terminal) {
        this.terminal = terminal;
        original = terminal.getAttributes();
        exact = OSUtils.IS_WINDOWS ? null : exactSettings();
    }

    /**
     * Makes a call. If the terminal has gone there is nothing left to do: the next key is CLOSED, and ends the game.
     */
    static void unlessGone(Call call) {
        try {
            call.run();
        } catch (IOException | IOError | IllegalStateException terminalIsGone) {
            // There is no terminal to show an error on.
        }
    }

    /** Tells whether the game has the terminal. */
    boolean isHeld() {
        return held;
    }

    /** Sets the game's mode, again if something else has changed it. */
    void take() {
        unlessGone(() -> {
            // JLine's enterRawMode would set a timer for a moment, and a read that started then could look like the end
            // of input.
            Attributes raw = terminal.getAttributes();
            raw.setLocalFlags(
                    EnumSet.of(Attributes.LocalFlag.ICANON, Attributes.LocalFlag.ECHO, Attributes.LocalFlag.IEXTEN),
                    false);
            raw.setInputFlags(
                    EnumSet.of(Attributes.InputFlag.IXON, Attributes.InputFlag.ICRNL, Attributes.InputFlag.INLCR),
                    false);
            // Ctrl-\ would have the JVM print its threads over the game.
            raw.setControlChar(Attributes.ControlChar.VQUIT, NO_KEY);
            // Ctrl-Z comes as a key. As a signal it would stop a script that started the game, and the shell would take
            // the terminal before we had given it back.
            raw.setControlChar(Attributes.ControlChar.VSUSP, NO_KEY);
            // A read waits for a byte: with a timer in the driver, a closed terminal would look merely silent.
            raw.setControlChar(Attributes.ControlChar.VMIN, 1);
            raw.setControlChar(Attributes.ControlChar.VTIME, 0);
            terminal.setAttributes(raw);
            trackWindowsMouse(Terminal.MouseTracking.Normal);
        });
        if (!held) {
            write(TAKE);
        }
        held = true;
    }

    /** Undoes {@link #take}. */
    void giveBack() {
        if (held) {
            held = false;
            write(GIVE_BACK);
            unlessGone(() -> trackWindowsMouse(Terminal.MouseTracking.Off));
            unlessGone(this::restore);
        }
    }

    /** Gives the terminal back, and closes it. */
    void close() {
        // The resets come first, as on Windows closing turns escape sequences off. Closing also puts JLine's own copy
        // of the settings back, so ours go back again after it.
        giveBack();
        unlessGone(terminal::close);
        unlessGone(this::restore);
    }

    private void restore() {
        if (exact == null) {
            terminal.setAttributes(original);
        } else {
            CLibrary.tcsetattr(STANDARD_OUTPUT, CLibrary.TCSANOW, exact);
        }
    }

    private static CLibrary.@Nullable Termios exactSettings() {
        try {
            CLibrary.Termios settings = new CLibrary.Termios();
            return CLibrary.tcgetattr(STANDARD_OUTPUT, settings) == 0 ? settings : null;
        } catch (LinkageError noNativeLibrary) {
            // JLine then works through the stty program, which leaves the speed alone.
            return null;
        }
    }

    /** A Windows console reports clicks by a mode, and not by an escape sequence. */
    private void trackWindowsMouse(Terminal.MouseTracking tracking) {
        if (OSUtils.IS_WINDOWS) {
            terminal.trackMouse(tracking);
        }
    }

    static void write(String text) {
        System.out.print(text);
        System.out.flush();
    }
}
