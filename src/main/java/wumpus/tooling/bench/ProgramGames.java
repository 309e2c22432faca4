package wumpus.tooling.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import wumpus.text.Text;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Program;
import wumpus.transport.Failure;

/** One outside program's games in a series, played one at a time. */
public final class ProgramGames implements NumberedGames {
    /**
     * An outside program, with its folders for logs and lost games.
     *
     * @param warningPrefix what goes before each warning, to say whose program it is about
     */
    public record Entrant(
            String name, String warningPrefix, Launch launch, Optional<Path> log, Optional<Path> records) {}

    /** The results. {@code someLosses} is text that lists the lost games most useful to study. */
    public record Result(Score score, Wins wins, StopRule failures, List<String> warnings, String someLosses) {}

    /** The warning about a slow program is given only after this many games. */
    private static final int GAMES_BEFORE_SPEED_CHECK = 5;

    private final Entrant entrant;
    private final Program program;
    private final GameLog log;
    private final Series series;
    private final Wins best;
    private final Runner runner;
    private final int requested;
    private final LostGames lost;
    private final Set<String> warningsShown = new HashSet<>();
    private final Wins wins = new Wins();
    private Consumer<Series.Played> onLoss = played -> {};
    private final List<String> warnings = new CopyOnWriteArrayList<>();
    private final StopRule stop = new StopRule();

    public ProgramGames(Benchmark benchmark, Series series, Entrant entrant, Program program, GameLog log, Wins best) {
        this.entrant = entrant;
        this.program = program;
        this.log = log;
        this.series = series;
        this.best = best;
        runner = benchmark.runner();
        requested = benchmark.games();
        lost = new LostGames(series, best);
    }

    /** Plays the games, and passes each lost one to a listener. Call it once. */
    public Result playAll(Consumer<Series.Played> listener) throws InterruptedException {
        onLoss = listener;
        Score score = runner.play(entrant.name(), this, requested, 1);
        // After Ctrl-C, the thread that plays may still be in a game.
        synchronized (this) {
            Optional<String> reason =
                    score.endedEarly() ? score.failure().map(Text::cause).or(stop::reason) : Optional.empty();
            log.writeGames();
            String someLosses = lost.saveAndDescribe(entrant, log, runner.stdio());
            return new Result(score.ofProgram(reason, wins, best), wins, stop, warnings, someLosses);
        }
    }

    @Override
    public Outcome play(int game) throws IOException {
        GameLog.Transcript transcript = log.newTranscript();
        Series.Played played = series.play(game, program, transcript);
        if (!runner.shouldContinue()) {
            // Ctrl-C also stops the program, so this game is neither counted nor logged.
            return played.outcome();
        }
        synchronized (this) {
            wins.add(game, played.outcome());
            log.addGame(series.seed(game), played.outcome());
            lost.offer(game, played, transcript);
            if (played.outcome().loss().isPresent()) {
                onLoss.accept(played);
            }
        }
        warnOnce(series.seed(game), played, transcript);
        warnIfSlow(game + 1);
        stop.add(played, program);
        return played.outcome();
    }

    @Override
    public boolean hasGivenUp() {
        return stop.reason().isPresent();
    }

    /** Prints each kind of warning or failure the first time that it happens. */
    private void warnOnce(long seed, Series.Played played, GameLog.Transcript transcript) {
        String where = series.subject().sizeAs("size %d, ") + "seed " + seed + ": ";
        Optional<String> warning = played.warning();
        if (warning.isPresent() && warningsShown.add("warning")) {
            warnings.add(warning.get());
            warn(where + warning.get());
        }
        Optional<Failure> failure = played.failure();
        if (failure.isPresent() && warningsShown.add(failure.get().cause().name())) {
            warn(where + failure.get().report());
            log.addInput(seed, transcript);
        }
    }

    private void warn(String warning) {
        if (!runner.ctrlCCausedFailure()) {
            runner.stdio().printMessage(entrant.warningPrefix() + warning);
        }
    }

    private void warnIfSlow(int played) {
        Duration pace = program.thinkingTime().dividedBy(played);
        Duration allowed = ThinkingTime.perGame(program.timeout());
        if (played >= Math.min(GAMES_BEFORE_SPEED_CHECK, requested)
                && pace.compareTo(allowed) > 0
                && warningsShown.add("pace")) {
            String warning = Report.format(
                    "the program thinks for %.2f s per game. When a class is graded, the limit is about %.2f s per game, so it may run out of time: see docs/your-agent.md.",
                    pace.toMillis() / 1e3, allowed.toMillis() / 1e3);
            warnings.add(warning);
            warn(warning);
        }
    }
}
