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
import wumpus.link.Failure;
import wumpus.link.Program;
import wumpus.text.Text;

/** One outside program's run through a series, one game at a time. */
final class ProgramRun implements NumberedGames {
    private static final int MOST_FAILURES_IN_A_ROW = 10;
    private static final int MOST_SILENT_GAMES = 2;

    /** A program's pace is judged from this many games on. */
    private static final int GAMES_FOR_A_PACE = 5;

    private final Entrant entrant;
    private final Program program;
    private final GameLog log;
    private final Series series;
    private final Baseline best;
    private final Mode mode;
    private final Scoreboard board;
    private final LostGames lost;
    private final Set<String> warningsShown = new HashSet<>();
    private final BitSet wins = new BitSet();
    private final Duration timeout;

    /** The first failure of each kind, and the first warning. */
    private final List<String> troubles = new ArrayList<>();

    private int requested;
    private int failuresInARow;
    private boolean neverReplied = true;
    private volatile Optional<String> stopReason = Optional.empty();

    ProgramRun(
            Entrant entrant, Program program, GameLog log, Series series, Baseline best, Mode mode, Scoreboard board) {
        this.entrant = entrant;
        this.program = program;
        this.log = log;
        this.series = series;
        this.best = best;
        this.mode = mode;
        this.board = board;
        timeout = entrant.work().launch().orElseThrow().timeout();
        lost = new LostGames(series, best, board.stdio());
    }

    /** Plays the games, prints the row, and saves the log and the lost games. Call it once. */
    Row run(int games) throws InterruptedException {
        requested = games;
        program.limitThinkingTime(mode.thinkingTime(games, timeout));
        Row row = board.play(entrant.name(), this, games, 1);
        // After Ctrl-C, the thread that plays may still be in a game.
        synchronized (this) {
            Optional<String> reason =
                    row.endedEarly() ? row.failure().map(Text::cause).or(() -> stopReason) : Optional.empty();
            if (mode != Mode.SOLO
                    && row.endedEarly()
                    && (reason.isEmpty() || !board.shouldContinue() || row.hasMachineFailed())) {
                board.report().notGraded(entrant, games);
            } else {
                board.report().programRow(ProgramRow.of(entrant, row, reason, note(reason), wins, best));
            }
            String list = lost.saveAndDescribe(entrant, log);
            if (mode == Mode.SOLO) {
                board.report().remark(list);
            }
            log.writeGames();
        }
        return row;
    }

    @Override
    public Outcome play(int game) throws IOException {
        GameLog.Transcript transcript = log.newTranscript();
        Series.Played played = series.play(game, program, transcript);
        if (!board.shouldContinue()) {
            // Ctrl-C also stops the program, so this game is neither counted nor logged.
            return played.outcome();
        }
        synchronized (this) {
            wins.set(game, played.outcome().loss().isEmpty());
            log.addGame(series.seed(game), played.outcome());
            lost.offer(game, played, transcript);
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
        String where = mode.warningPrefix(entrant) + series.subject().beforeSeed() + seed + ": ";
        Optional<String> warning = played.warning();
        if (warning.isPresent() && warningsShown.add("warning")) {
            addTrouble(warning.get());
            board.warn(where + warning.get());
        }
        Optional<Failure> failure = played.failure();
        if (failure.isPresent() && warningsShown.add(failure.get().cause().name())) {
            addTrouble("the program " + failure.get().what() + failure.get().lastErrorLine());
            board.warn(where + failure.get().report());
            if (failure.get().cause() == Failure.Cause.TOO_SLOW && mode != Mode.SOLO) {
                board.warnIfBusy();
            }
            log.addInput(seed, transcript);
        }
    }

    private void warnOfPace(int played) {
        Duration pace = program.thinkingTime().dividedBy(played);
        Duration allowed = Mode.timePerGame(timeout);
        if (mode == Mode.SOLO
                && played >= Math.min(GAMES_FOR_A_PACE, requested)
                && pace.compareTo(allowed) > 0
                && warningsShown.add("pace")) {
            board.warn(String.format(
                    Locale.ROOT,
                    "the program thinks for %.2f s a game. In a class it would run out of time, as the limit there is about %.2f s a game: see docs/your-agent.md.",
                    pace.toMillis() / 1e3,
                    allowed.toMillis() / 1e3));
        }
    }

    private synchronized void addTrouble(String trouble) {
        troubles.add(trouble);
    }

    /** Says why the run stopped, if it did, and what else went wrong. */
    private String note(Optional<String> reason) {
        List<String> parts = new ArrayList<>(troubles);
        reason.ifPresent(why -> parts.add(0, why));
        parts.add(0, entrant.work().note());
        parts.remove("");
        return String.join("; ", parts);
    }

    private void decideWhetherToStop(Series.Played played) {
        Optional<Failure.Cause> cause = played.failure().map(Failure::cause);
        failuresInARow = cause.isPresent() ? failuresInARow + 1 : 0;
        neverReplied &= played.outcome().actions() == 0 && cause.equals(Optional.of(Failure.Cause.TOO_SLOW));
        if (program.isOutOfTime()) {
            stopReason = Optional.of("it used up the time for its whole run");
        } else if (neverReplied && failuresInARow == MOST_SILENT_GAMES) {
            stopReason = Optional.of("it never replied (too-slow)");
        } else if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
            stopReason = Optional.of(
                    "it failed " + MOST_FAILURES_IN_A_ROW + " games in a row (" + Text.word(cause.orElseThrow()) + ")"
                            // The note of handed-in work has these words already, with the failure itself.
                            + (mode == Mode.HANDED_IN
                                    ? ""
                                    : played.failure().orElseThrow().lastErrorLine()));
        }
    }
}
