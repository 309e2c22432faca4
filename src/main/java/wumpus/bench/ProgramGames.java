package wumpus.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import wumpus.link.Failure;
import wumpus.link.Program;
import wumpus.text.Text;

/** One outside program's games in a series, played one at a time. */
public final class ProgramGames implements NumberedGames {
    private static final int MOST_FAILURES_IN_A_ROW = 10;
    private static final int MOST_SILENT_GAMES = 2;

    /** A program's pace is judged from this many games on. */
    private static final int GAMES_FOR_A_PACE = 5;

    private final Entrant entrant;
    private final Program program;
    private final GameLog log;
    private final Series series;
    private final Baseline best;
    private final Runner runner;
    private final LostGames lost;
    private final Set<String> warningsShown = new HashSet<>();
    private final BitSet wins = new BitSet();
    private Consumer<Series.Played> onLoss = played -> {};

    private final List<String> troubles = new ArrayList<>();

    private int requested;
    private int failuresInARow;
    private boolean neverReplied = true;
    private volatile Optional<String> stopReason = Optional.empty();

    public ProgramGames(Entrant entrant, Program program, GameLog log, Series series, Baseline best, Runner runner) {
        this.entrant = entrant;
        this.program = program;
        this.log = log;
        this.series = series;
        this.best = best;
        this.runner = runner;
        lost = new LostGames(series, best, runner.stdio());
    }

    /** Names what to do with each game that the program loses. */
    public void onLoss(Consumer<Series.Played> listener) {
        onLoss = listener;
    }

    /** Plays the games. Call it once. */
    public Score playAll(int games) throws InterruptedException {
        requested = games;
        Score score = runner.play(entrant.name(), this, games, 1);
        // After Ctrl-C, the thread that plays may still be in a game.
        synchronized (this) {
            Optional<String> reason =
                    score.endedEarly() ? score.failure().map(Text::cause).or(() -> stopReason) : Optional.empty();
            log.writeGames();
            return score.ofProgram(reason, wins, best);
        }
    }

    /** Saves the few lost games that its author can learn most from, and returns a list of them for a person. */
    public synchronized String saveSomeLosses() {
        return lost.saveAndDescribe(entrant, log);
    }

    /** Returns the first failure of each kind, and the first warning. */
    public synchronized List<String> troubles() {
        return List.copyOf(troubles);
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
            wins.set(game, played.outcome().loss().isEmpty());
            log.addGame(series.seed(game), played.outcome());
            lost.offer(game, played, transcript);
            if (played.outcome().loss().isPresent()) {
                onLoss.accept(played);
            }
        }
        warnOnce(series.seed(game), played, transcript);
        warnOfPace(game + 1);
        decideWhetherToStop(played);
        return played.outcome();
    }

    @Override
    public boolean hasGivenUp() {
        return stopReason.isPresent();
    }

    /** Prints each kind of warning or failure the first time that it happens. */
    private void warnOnce(long seed, Series.Played played, GameLog.Transcript transcript) {
        String where = entrant.warningPrefix() + series.subject().beforeSeed() + seed + ": ";
        Optional<String> warning = played.warning();
        if (warning.isPresent() && warningsShown.add("warning")) {
            addTrouble(warning.get());
            runner.warn(where + warning.get());
        }
        Optional<Failure> failure = played.failure();
        if (failure.isPresent() && warningsShown.add(failure.get().cause().name())) {
            addTrouble("the program " + failure.get().what() + failure.get().lastErrorLine());
            runner.warn(where + failure.get().report());

            log.addInput(seed, transcript);
        }
    }

    private void warnOfPace(int played) {
        Duration pace = program.thinkingTime().dividedBy(played);
        Duration allowed = ThinkingTime.perGame(program.timeout());
        if (played >= Math.min(GAMES_FOR_A_PACE, requested)
                && pace.compareTo(allowed) > 0
                && warningsShown.add("pace")) {
            runner.warn(entrant.warningPrefix()
                    + String.format(
                            Locale.ROOT,
                            "the program thinks for %.2f s a game. With many games in a class it runs out of time, as the limit there is about %.2f s a game: see docs/your-agent.md.",
                            pace.toMillis() / 1e3,
                            allowed.toMillis() / 1e3));
        }
    }

    private synchronized void addTrouble(String trouble) {
        troubles.add(trouble);
    }

    private void decideWhetherToStop(Series.Played played) {
        Optional<Failure.Cause> cause = played.failure().map(Failure::cause);
        failuresInARow = cause.isPresent() ? failuresInARow + 1 : 0;
        neverReplied &= played.outcome().actions() == 0 && cause.equals(Optional.of(Failure.Cause.TOO_SLOW));
        if (cause.equals(Optional.of(Failure.Cause.OVER_LIMIT))) {
            stopReason = Optional.of("it " + played.failure().orElseThrow().what());
        } else if (program.isOutOfTime()) {
            stopReason = Optional.of("it used up the time for its whole run");
        } else if (neverReplied && failuresInARow == MOST_SILENT_GAMES) {
            stopReason = Optional.of("it never replied (too-slow)");
        } else if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
            stopReason = Optional.of(
                    "it failed " + MOST_FAILURES_IN_A_ROW + " games in a row (" + Text.word(cause.orElseThrow()) + ")"
                            + played.failure().orElseThrow().lastErrorLine());
        }
    }
}
