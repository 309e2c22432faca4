package wumpus.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import wumpus.link.Program;

/**
 * Plays each series with its built-in agents, once, and then with each outside program.
 *
 * @param entrants the outside programs: none, one that plays alone, or a class
 */
public record Benchmark(Scoreboard board, int games, int threads, Mode mode, List<Entrant> entrants) {
    /** Plays the series in order and prints their rows, until the last one ends or the run is stopped. */
    public void play(List<? extends Series> all) throws IOException, InterruptedException {
        for (Series series : all) {
            // A class goes on after Ctrl-C, but only to say who has not been graded.
            if (!board.shouldContinue() && mode == Mode.SOLO) {
                return;
            }
            if (entrants.isEmpty()) {
                List<Integer> lost = playBuiltIn(series).firstLost();
                board.report()
                        .endGroup(lost.stream()
                                .map(game -> series.replay(game, Optional.empty()))
                                .toList());
            } else if (mode != Mode.SOLO) {
                playClass(series);
            } else if (!playSolo(series, entrants.get(0))) {
                return;
            }
        }
    }

    /** Plays one program, and tells whether it finished all its games. */
    private boolean playSolo(Series series, Entrant entrant) throws IOException, InterruptedException {
        try (GameLog log = new GameLog(entrant.log(), series.subject(), board.stdio());
                Program program = new Program(
                        entrant.work().launch().orElseThrow(),
                        log::addErrors)) { // The program starts first, so that a mistyped command is reported at once.
            series.start(program);
            Baseline best = playBuiltIn(series);
            if (!board.shouldContinue()) {
                return false;
            }
            Row row = new ProgramRun(entrant, program, log, series, best, mode, board).run(games);
            row.throwIfFailed();
            return !row.endedEarly();
        }
    }

    /** Plays every program. If a log or the machine fails, the error is thrown only after all have their rows. */
    private void playClass(Series series) throws IOException, InterruptedException {
        Baseline best = playBuiltIn(series);
        board.warnIfBusy();
        List<IOException> failures = new ArrayList<>();
        for (Entrant entrant : entrants) {
            if (mode == Mode.FOLDERS
                    && series.builtIn().containsKey(entrant.name().toLowerCase(Locale.ROOT))) {
                board.warn(
                        "the folder " + entrant.name()
                                + " has the name of a built-in agent. That agent's row has no rank, and in a sheet it comes first.");
            }
            try {
                grade(entrant, series, best);
            } catch (IOException e) {
                failures.add(e);
            }
        }
        board.report().endGroup(List.of());
        if (!failures.isEmpty()) {
            throw failures.get(0);
        }
    }

    private void grade(Entrant entrant, Series series, Baseline best) throws IOException, InterruptedException {
        if (!board.shouldContinue()) {
            board.report().notGraded(entrant, games);
            return;
        }
        try (GameLog log = new GameLog(entrant.log(), series.subject(), board.stdio())) {
            log.addBuild(entrant.work());
            if (entrant.work().launch().isEmpty()) {
                board.report().programRow(ProgramRow.unplayable(entrant, games, best));
                return;
            }
            try (Program program = new Program(entrant.work().launch().get(), log::addErrors)) {
                Row row = new ProgramRun(entrant, program, log, series, best, mode, board).run(games);
                if (row.hasMachineFailed()) {
                    row.throwIfFailed();
                }
            }
        }
    }

    /** Starts the series' group of rows, prints a row for each built-in agent, and returns how {@code best} did. */
    private Baseline playBuiltIn(Series series) throws InterruptedException {
        board.report().startGroup(series.heading(games), series.subject());
        Baseline best = Baseline.NONE;
        for (Map.Entry<String, NumberedGames> agent : series.builtIn().entrySet()) {
            if (!board.shouldContinue()) {
                break;
            }
            if (agent.getKey().equals(Series.BEST)) {
                best = playBest(agent.getValue());
            } else {
                board.playAndPrint(agent.getKey(), agent.getValue(), games, threads);
            }
        }
        return best;
    }

    private Baseline playBest(NumberedGames best) throws InterruptedException {
        BitSet wins = new BitSet();
        NumberedGames recorded = game -> {
            Outcome outcome = best.play(game);
            synchronized (wins) {
                wins.set(game, outcome.loss().isEmpty());
            }
            return outcome;
        };
        // The set grows with the number of games, so it is filled only if a program will be compared with it.
        Row row = board.playAndPrint(Series.BEST, entrants.isEmpty() ? best : recorded, games, threads);
        synchronized (wins) {
            return new Baseline((BitSet) wins.clone(), row.tally().firstLost());
        }
    }
}
