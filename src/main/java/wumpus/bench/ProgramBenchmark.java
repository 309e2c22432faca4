package wumpus.bench;

import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import wumpus.link.Failure;
import wumpus.link.Program;
import wumpus.text.Text;

/** One outside program's run through a series, a game at a time, set beside {@code best}. */
final class ProgramBenchmark implements Contestant, AutoCloseable {
    private static final int MOST_FAILURES_IN_A_ROW = 10;
    private static final int LAST_WORDS_SHOWN = 60;
    // In a class, others are waiting.
    private static final int MOST_SILENT_STARTS = 2;
    private static final Duration CLASS_TIME = Duration.ofSeconds(30);
    private static final Duration CLASS_TIME_A_GAME = Duration.ofSeconds(1);

    private final Entrant entrant;
    private final Series series;
    private final BitSet bestWins;
    private final Scoreboard board;
    private final GameLog log;
    private final Program program;
    private final LostGames lost;
    private final Set<String> shown = new HashSet<>();
    private final BitSet wins = new BitSet();
    private int failuresInARow;
    private boolean onlyTimedOut = true;
    private volatile Optional<String> stopped = Optional.empty();

    /** Prepares the run and its log, given the games that {@code best} will have won by then. */
    ProgramBenchmark(Entrant entrant, Series series, BitSet bestWins, Scoreboard board) {
        this.bestWins = bestWins;
        this.entrant = entrant;
        this.series = series;
        this.board = board;
        log = new GameLog(entrant.log(), series.subject(), board.stdio());
        program = new Program(entrant.launch(), log::addErrors);
        lost = new LostGames(series, bestWins, board.stdio());
    }

    /** Starts the program ahead of its first game. */
    void start() throws IOException {
        series.start(program);
    }

    /** Plays the games, prints the row, and tells whether the program lasted. Call once. */
    boolean run(int games) throws IOException, InterruptedException {
        if (entrant.isInClass() && !entrant.launch().patience().equals(Program.FOR_EVER)) {
            program.allow(CLASS_TIME.plus(CLASS_TIME_A_GAME.multipliedBy(games)));
        }
        Row row = board.play(entrant.name(), this, games, 1);
        // Ctrl-C on a program that plays alone only asks for the tally so far. In a class, all are scored alike.
        Optional<String> why = row.failure()
                .map(Text::cause)
                .or(() -> stopped)
                .or(() -> Optional.of("Ctrl-C").filter(any -> entrant.isInClass()))
                .filter(any -> row.isShort());
        synchronized (this) {
            Row judged = row.stoppedBy(why);
            board.print(judged.beside(Pairing.difference(wins, bestWins, judged.scoredGames())));
            lost.report(entrant, board.report(), log);
            log.writeGames();
        }
        if (!entrant.isInClass()) {
            row.throwIfFailed();
        }
        return !row.isShort();
    }

    @Override
    public Outcome play(int game) throws IOException {
        GameLog.Transcript transcript = log.newTranscript();
        Series.Attempt attempt = series.play(game, program, transcript::add);
        if (!board.isWanted()) {
            // Ctrl-C reaches the program too. The run drops this game, and so does the log.
            return attempt.outcome();
        }
        synchronized (this) {
            wins.set(game, attempt.outcome().loss().isEmpty());
            log.addGame(series.seed(game), attempt.outcome());
            lost.offer(game, attempt, transcript);
        }
        String where = (entrant.isInClass() ? entrant.name() + ", " : "")
                + series.subject().size().stream()
                        .mapToObj(size -> "size " + size + ", ")
                        .findFirst()
                        .orElse("") + "seed " + series.seed(game) + ": ";
        attempt.warning().filter(shown::add).ifPresent(warning -> board.warn(where + warning));
        attempt.failure().filter(failure -> shown.add(failure.cause().name())).ifPresent(failure -> {
            board.warn(where + failure.report());
            log.addInput(series.seed(game), transcript);
        });
        decideWhetherToStop(attempt);
        return attempt.outcome();
    }

    @Override
    public boolean hasGivenUp() {
        return stopped.isPresent();
    }

    @Override
    public void close() throws IOException {
        program.close();
        log.close();
    }

    private void decideWhetherToStop(Series.Attempt attempt) {
        Optional<Failure.Cause> cause = attempt.failure().map(Failure::cause);
        failuresInARow = cause.isPresent() ? failuresInARow + 1 : 0;
        onlyTimedOut &= attempt.outcome().actions() == 0 && cause.equals(Optional.of(Failure.Cause.TOO_SLOW));
        if (program.isOutOfTime()) {
            stopped = Optional.of("it used up the time for its whole run");
        } else if (entrant.isInClass() && onlyTimedOut && failuresInARow == MOST_SILENT_STARTS) {
            stopped = Optional.of("it never replied (too-slow)");
        } else if (failuresInARow == MOST_FAILURES_IN_A_ROW) {
            stopped = Optional.of(
                    "it failed " + MOST_FAILURES_IN_A_ROW + " games in a row (" + Text.word(cause.orElseThrow()) + ")"
                            + lastWords(attempt.failure().orElseThrow()));
        }
    }

    /** Quotes the last line of standard error, which mostly names the cause. */
    private static String lastWords(Failure failure) {
        return failure.errors()
                .lines()
                .reduce((earlier, later) -> later)
                .map(line -> ", saying " + Text.quote(line.substring(Math.max(0, line.length() - LAST_WORDS_SHOWN))))
                .orElse("");
    }
}
