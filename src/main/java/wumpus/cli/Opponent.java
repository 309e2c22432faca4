package wumpus.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.Outsider;
import wumpus.chance.SplitMix;
import wumpus.link.Link;
import wumpus.link.ProcessLink;
import wumpus.link.SocketLink;
import wumpus.text.Text;

/**
 * What {@code bsd hunt} plays against.
 *
 * @param name what to call it in the output
 * @param threads how many games it may play at once
 */
record Opponent(String name, int threads, Games games) {
    private static final Pattern ADDRESS = Pattern.compile("(?:\\[([^\\]]+)\\]|([^:\\[\\]]+))(?::(.*))?");

    /** A clock-seeded opponent repeats itself at once. A first repeat after this many games is two deals that match. */
    private static final int EARLY_GAMES = 20;

    /** Opens one game after another. Only the built-in engine is told the seed. */
    interface Games {
        Hunt open(long seed) throws IOException;
    }

    /** Returns the built-in engine. */
    static Opponent builtIn() {
        return new Opponent(
                "built-in",
                Runtime.getRuntime().availableProcessors(),
                seed -> new Hunt(new BuiltInLink(Settings.DEFAULT, new SplitMix(seed)), Hunt.PATIENCE));
    }

    /** Returns the real {@code wump}, if it is on the PATH or in Debian's folder for games. */
    static Optional<Opponent> installed() {
        String folders = System.getenv().getOrDefault("PATH", "") + File.pathSeparator + "/usr/games";
        return Stream.of(folders.split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> new File(folder, "wump"))
                .filter(file -> file.isFile() && file.canExecute())
                .findFirst()
                .map(file -> program(List.of(file.getPath())));
    }

    /** Returns a program, started afresh for each game. */
    static Opponent program(List<String> words) {
        return outside(
                words.stream().map(Shell::quote).collect(Collectors.joining(" ")), () -> ProcessLink.start(words));
    }

    /** Returns a server, given as HOST or HOST:PORT. */
    static Opponent server(String address, Arguments check) {
        Matcher parts = ADDRESS.matcher(address);
        if (!parts.matches()) {
            throw check.refusal("--connect takes HOST, HOST:PORT or [IPV6]:PORT, not " + Text.quote(address));
        }
        String host = parts.group(1) == null ? parts.group(2) : parts.group(1);
        boolean hasPort = parts.group(3) != null;
        int port = hasPort ? check.count("the port", parts.group(3), ServeCommand.MAX_PORT) : ServeCommand.DEFAULT_PORT;
        return outside(
                Text.printable(hasPort ? address : address + ":" + port),
                () -> SocketLink.connect(host, port, Hunt.PATIENCE));
    }

    private static Opponent outside(String name, Link.Opener opener) {
        AtomicBoolean told = new AtomicBoolean();
        AtomicInteger games = new AtomicInteger();
        Outsider outsider = new Outsider(opener, () -> {
            if (games.get() <= EARLY_GAMES && !told.getAndSet(true)) {
                Stdio.complain("this opponent repeats its game within a second, so expect about one game a second;"
                        + " --built-in is much faster");
            }
            // A little past the second, because the clock that wump reads lags by a tick.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1_020 - System.currentTimeMillis() % 1_000));
        });
        return new Opponent(name, 1, seed -> {
            games.incrementAndGet();
            return outsider.next();
        });
    }
}
