package wumpus.console;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.nativ.JLineNativeLoader;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.terminal.spi.TerminalProvider;
import org.jline.utils.InfoCmp;
import org.jline.utils.OSUtils;
import org.jline.utils.WCWidth;

/** Opens the system terminal through JLine, with a fast start-up and no log messages. */
public final class Terminals {
    private static final String TYPE = "xterm-256color";

    /**
     * The few ANSI sequences that the screen needs, in terminfo's notation. They work for every {@code TERM}. JLine
     * parses them faster than a full description, which shortens start-up.
     */
    private static final String DESCRIPTION = """
        xterm-256color,
        am, xenl, colors#256, cr=^M, clear=\\E[H\\E[2J, el=\\E[K,
        cuu1=\\E[A, cud1=^J, cuf1=\\E[C, cub1=^H, cuu=\\E[%p1%dA, cud=\\E[%p1%dB, cuf=\\E[%p1%dC, cub=\\E[%p1%dD,
        il=\\E[%p1%dL, dl=\\E[%p1%dM, ich=\\E[%p1%d@, dch=\\E[%p1%dP,
        """;

    /** The usual values of {@code TERM} that stand for 16 colours or fewer. */
    private static final Set<String> FEW_COLOURS = Set.of(
            "ansi", "linux", "rxvt", "screen", "vt100", "vt102", "vt220", "xterm", "xterm-color", "xterm-16color");

    private Terminals() {}

    /** Turns JLine's log off. The logger is kept in a field, or it would be garbage collected and lose its level. */
    private static final class Log {
        private static final Logger JLINE = Logger.getLogger("org.jline");

        static void silence() {
            JLINE.setLevel(Level.OFF);
        }
    }

    /** A record and not a lambda, only because the first lambda slows start-up. */
    private record Preloader(Stdio stdio) implements Runnable {
        @Override
        public void run() {
            if (stdio.isTerminal()) {
                loadNativeLibrary();
            }
        }
    }

    /**
     * Starts to load JLine's native library on another thread, as that is the slowest part of opening a terminal. Join
     * the thread before exiting, or JLine's files are left in the temporary folder.
     */
    public static Thread preload(Stdio stdio) {
        Thread loader = new Thread(new Preloader(stdio));
        loader.start();
        return loader;
    }

    /** Tells whether standard error is a terminal, which the JDK has no way to ask. */
    static boolean isStandardErrorATerminal() {
        Log.silence();
        for (String provider : List.of(TerminalBuilder.PROP_PROVIDER_JNI, TerminalBuilder.PROP_PROVIDER_EXEC)) {
            try {
                return TerminalProvider.load(provider).isSystemStream(SystemStream.Error);
            } catch (IOException | RuntimeException | LinkageError unavailable) {
                // The next provider may work.
            }
        }
        return false;
    }

    /** Tells whether standard input and output are both a terminal, and {@code TERM} does not say that it is dumb. */
    public static boolean mayDraw(Stdio stdio) {
        String term = stdio.environment().get("TERM");
        boolean dumb = term == null ? !OSUtils.IS_WINDOWS : term.isEmpty() || term.startsWith("dumb");
        return !dumb && stdio.isTerminal();
    }

    /** Tells whether to use the 256 colours. A terminal with fewer would round them to ones that cannot be read. */
    public static boolean hasColours(Terminal terminal, Map<String, String> environment) {
        boolean hasFew = OSUtils.IS_WINDOWS
                ? Objects.requireNonNullElse(terminal.getNumericCapability(InfoCmp.Capability.max_colors), 0) < 256
                : FEW_COLOURS.contains(environment.getOrDefault("TERM", "")) && !environment.containsKey("COLORTERM");
        return !hasFew && environment.getOrDefault("NO_COLOR", "").isEmpty();
    }

    /** Opens the terminal, or returns nothing if it cannot show a full screen. */
    public static Optional<Terminal> open(Stdio stdio) {
        if (!mayDraw(stdio)) {
            return Optional.empty();
        }
        // Without the native library, JLine works through the stty program. Merely allowing that starts a process.
        boolean needsStty = !loadNativeLibrary();
        // This makes JLine read on a thread. Its default way rounds every wait up to 100 ms.
        System.setProperty(TerminalBuilder.PROP_NON_BLOCKING_READS, "false");
        TerminalBuilder builder = TerminalBuilder.builder()
                .system(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .dumb(false)
                .exec(needsStty)
                .ffm(false)
                .jna(false)
                .jansi(false)
                .nativeSignals(false);
        if (!OSUtils.IS_WINDOWS) {
            // Otherwise JLine starts the infocmp program, which is slow, and fails on a name it does not know.
            InfoCmp.setLoadedInfoCmp(TYPE, DESCRIPTION);
            builder.type(TYPE);
        }
        try {
            return Optional.of(builder.build());
        } catch (IOException | IllegalStateException notATerminal) {
            return Optional.empty();
        }
    }

    private static boolean loadNativeLibrary() {
        Log.silence();
        try {
            return JLineNativeLoader.initialize();
        } catch (RuntimeException | LinkageError unavailable) {
            return false;
        }
    }

    /** Returns the columns that a text takes in a terminal. A Chinese character takes two. */
    public static int columns(String text) {
        return text.codePoints().map(WCWidth::wcwidth).sum();
    }
}
