package wumpus.tooling.bsdbench;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOFunction;
import org.apache.commons.io.function.IOSupplier;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.HuntResult;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.bsd.hunter.protocol.UnreadableException;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.text.Text;
import wumpus.tooling.bench.Outcome;
import wumpus.tooling.link.ProcessLink;
import wumpus.tooling.link.SocketLink;
import wumpus.tooling.link.Tools;
import wumpus.transport.Link;

/**
 * What {@code bsd hunt} plays against.
 *
 * @param name what to call it in the output
 * @param threads how many games it may play at once
 * @param games opens one game after another. Only the built-in engine uses the seed.
 * @param experience what the hunter has learned about its rules in the games so far
 */
public record Opponent(String name, int threads, IOFunction<Long, Hunt> games, AtomicReference<Experience> experience) {
    /** Selects the hunter's own random numbers, which are derived from the game's seed. */
    private static final long HUNTER_STREAM = 1;

    /**
     * An opponent seeded by the clock repeats within this many games. A later repeat is chance, and gets no warning.
     */
    private static final int EARLY_GAMES = 20;

    public static Opponent builtIn() {
        return new Opponent(
                "built-in",
                Runtime.getRuntime().availableProcessors(),
                seed -> new Hunt(new BuiltInLink(Settings.DEFAULT, new SplitMix(seed)), Hunt.TIMEOUT),
                new AtomicReference<>(Experience.DEBIAN));
    }

    /** Returns the real {@code wump}, if it is on the PATH or in Debian's folder for games. */
    public static Optional<Opponent> installed(Stdio stdio) {
        return new Tools(stdio.environment())
                .find("wump")
                .or(() -> new Tools(Map.of("PATH", "/usr/games")).find("wump"))
                .map(file -> program(List.of(file.toString()), "Try --built-in.", stdio));
    }

    /** Returns a program that is started again for each game. {@code advice} is shown if it is not a {@code wump}. */
    public static Opponent program(List<String> words, String advice, Stdio stdio) {
        RepeatFilter games = withoutRepeats(() -> ProcessLink.start(words), stdio);
        return outside(Shell.join(words), seed -> {
            try {
                return games.next();
            } catch (UnreadableException e) {
                throw games.hasOpenedAGame() ? e : new IOException(e.getMessage() + "\n" + advice, e);
            }
        });
    }

    public static Opponent server(InetSocketAddress address, Stdio stdio) {
        String host = address.getHostString();
        String name = (host.contains(":") ? "[" + host + "]" : host) + ":" + address.getPort();
        RepeatFilter games = withoutRepeats(() -> SocketLink.connect(host, address.getPort(), Hunt.TIMEOUT), stdio);
        return outside(Text.printable(name), seed -> games.next());
    }

    /** Lets a hunter play the game of a seed. The listener, if there is one, receives the dialogue. */
    public Outcome play(Strategy strategy, long seed, Optional<Consumer<String>> listener) throws IOException {
        try (Hunt hunt = games.apply(seed)) {
            Experience soFar = Objects.requireNonNull(experience.get());
            Dice dice = new SplitMix(SplitMix.derive(seed, HUNTER_STREAM));
            HuntResult result = hunt.play(strategy.hunter(dice), soFar, dice, listener);
            experience.set(result.experience());
            return new Outcome(result.loss(), result.commands());
        }
    }

    private static Opponent outside(String name, IOFunction<Long, Hunt> games) {
        return new Opponent(name, 1, games, new AtomicReference<>(Experience.NONE));
    }

    private static RepeatFilter withoutRepeats(IOSupplier<Link> opener, Stdio stdio) {
        AtomicBoolean warned = new AtomicBoolean();
        return new RepeatFilter(opener, games -> {
            if (games < EARLY_GAMES && !warned.getAndSet(true)) {
                stdio.printMessage("this opponent repeats its game within a second, so expect about one game a second;"
                        + " --built-in is much faster");
            }
            // Wait until just after the next second starts, because the clock that wump reads is slightly behind.
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1_020 - System.currentTimeMillis() % 1_000));
        });
    }
}
