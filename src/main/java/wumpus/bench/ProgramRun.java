package wumpus.bench;

import java.io.IOException;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.link.Failure;
import wumpus.link.Program;
import wumpus.text.Text;

/** One outside program's run through a series, one game at a time. */
final class ProgramRun implements Contestant {
    private static final int MOST_FAILURES_IN_A_ROW = 10;
    private static final int ERROR_CHARACTERS_SHOWN = 60;

    private final Entrant entrant;
    private final Program program;
    private final GameLog log;
    private final Series series;
    private final Baseline best;
    private final Policy policy;
    private final Scoreboard board;
    private final LostGames lost;
    private final Set<String> warningsShown = new HashSet<>();
    private final BitSet wins = new BitSet();
    private int failuresInARow;
    private boolean neverReplied = true;
    private volatile Optional<String> stopReason = Optional.empty();

    ProgramRun(
            Entrant entrant,
            Program program,
            GameLog log,
            Series series,
            Baseline best,
            Policy policy,
            Scoreboard board) {
        this.entrant = entrant;
        this.program = program;
        this.log = log;
        this.series = series;
        this.best = best;
        this.policy = policy;
        this.board = board;
        lost = new LostGames(series, best, board.stdio());
    }

    /** Plays the games, prints the row, and saves the log and the lost games. Call it once. */
    Row run(int games) throws InterruptedException {
        program.limitTotalTime(policy.totalTime(games, entrant.launch().timeout()));
        Row row = board.play(entrant.name(), this, games, 1);
        // After Ctrl-C, the thread that plays may still be in a game.
        synchronized (this) {
            board.report().programRow(ProgramRow.of(row, whyStopped(row), wins, best));
            String list = lost.saveAndDescribe(entrant, log);
            if (policy.listsLostGames()) {
                board.report().remark(list);
            }
            log.writeGames();
        }
        return row;
    }

    @Override
    public Outcome play(int game) throws IOException {
        GameLog.Transcript transcript = log.newTranscript();
        Series.Attempt attempt = series.play(game, program, transcript::add);
        if (!board.shouldContinue()) {
            // Ctrl-C also stops the program, so this game is neither counted nor logged.
            return attempt.outcome();
        }
        synchronized (this) {
            wins.set(game, attempt.outcome().loss().isEmpty());
            log.addGame(series.seed(game), attempt.outcome());
            lost.offer(game, attempt, transcript);
        }
        warnOnce(series.seed(game), attempt, transcript);
        decideWhetherToStop(attempt);
        return attempt.outcome();
    }

    @Override
    public boolean hasGivenUp() {
        return stopReason.isPresent();
    }

    /** Prints each kind of warning or failure the first time that it happens. */
    private void warnOnce(long seed, Series.Attempt attempt, GameLog.Transcript transcript) {
        String size = series.subject().sizeCell();
        String where =
                policy.warningPrefix(entrant) + (size.isEmpty() ? "" : "size " + size + ", ") + "seed " + seed + ": ";
        Optional<String> warning = attempt.warning();
        if (warning.isPresent() && warningsShown.add(warning.get())) {
            board.warn(where + warning.get());
        }
        Optional<Failure> failure = attempt.failure();
        if (failure.isPresent() && warningsShown.add(failure.get().cause().name())) {
            board.warn(where + failure.get().report());
            log.addInput(seed, transcript);
        }
    }

    private void decideWhetherToStop(Series.Attempt attempt) {
        Optional<Failure.Cause> cause = attempt.failure().map(Failure::cause);
        failuresInARow = cause.isPresent() ? failuresInARow + 1 : 0;
        neverReplied &= attempt.outcome().actions() == 0 && cause.equals(Optional.of(Failure.Cause.TOO_SLOW));
        if (program.isOutOfTime()) {
            stopReason = Optional.of("it used up the time for its whole run");
        } else if (neverReplied && policy.stopsSilentProgram(failuresInARow)) {
            stopReason = Optional.of("it never replied (too-slow)");
        } else if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
            stopReason = Optional.of(
                    "it failed " + MOST_FAILURES_IN_A_ROW + " games in a row (" + Text.word(cause.orElseThrow()) + ")"
                            + lastErrorLine(attempt.failure().orElseThrow()));
        }
    }

    /** Returns why the run ended early, if the games that were not played count as lost. */
    private Optional<String> whyStopped(Row row) {
        if (!row.endedEarly()) {
            return Optional.empty();
        }
        Optional<String> reason = row.failure().map(Text::cause).or(() -> stopReason);
        return reason.isEmpty() && policy.scoresAllGamesAfterCtrlC() ? Optional.of("Ctrl-C") : reason;
    }

    /** Quotes the last line of standard error, which usually names the cause. */
    private static String lastErrorLine(Failure failure) {
        List<String> lines = failure.errors().lines().toList();
        if (lines.isEmpty()) {
            return "";
        }
        String last = lines.get(lines.size() - 1);
        return ", saying " + Text.quote(last.substring(Math.max(0, last.length() - ERROR_CHARACTERS_SHOWN)));
    }
}
