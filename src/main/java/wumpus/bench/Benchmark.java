package wumpus.bench;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Plays each series with its built-in agents, once, and then with each outside program. */
public record Benchmark(Scoreboard board, int games, int threads, List<Entrant> entrants) {
    /** Plays until all is done or nobody wants more, and prints every row. */
    public void play(List<? extends Series> all) throws IOException, InterruptedException {
        for (Series series : all) {
            if (!board.isWanted() || !play(series)) {
                return;
            }
        }
    }

    /** Tells whether to go on: a program that plays alone and stops ends the whole run. */
    private boolean play(Series series) throws IOException, InterruptedException {
        BitSet bestWins = new BitSet();
        boolean alone = entrants.size() == 1 && !entrants.get(0).isInClass();
        if (alone) {
            // Started first, so that a mistyped command is told at once.
            try (ProgramBenchmark program = new ProgramBenchmark(entrants.get(0), series, bestWins, board)) {
                program.start();
                playBuiltIn(series, bestWins);
                return board.isWanted() && program.run(games);
            }
        }
        List<Integer> lostByBest = playBuiltIn(series, bestWins);
        playClass(series, bestWins);
        if (entrants.isEmpty() && !lostByBest.isEmpty() && board.report() instanceof TableReport table) {
            table.remark("\nWatch a game that best lost:");
            lostByBest.forEach(game -> table.remark("  " + series.replay(game, Optional.empty())));
        }
        return true;
    }

    /** Plays every entrant. A log that cannot be written is an error, but only once all have their rows. */
    private void playClass(Series series, BitSet bestWins) throws IOException, InterruptedException {
        Optional<IOException> failure = Optional.empty();
        for (Entrant entrant : entrants) {
            if (series.builtIn().containsKey(entrant.name().toLowerCase(Locale.ROOT))) {
                board.warn(
                        "the folder " + entrant.name()
                                + " has the name of a built-in agent. That agent's row has no rank, and in a sheet it comes first.");
            }
            if (board.isWanted()) {
                try (ProgramBenchmark program = new ProgramBenchmark(entrant, series, bestWins, board)) {
                    program.run(games);
                } catch (IOException e) {
                    failure = failure.or(() -> Optional.of(e));
                }
            }
        }
        board.report().endGroup();
        if (failure.isPresent()) {
            throw failure.get();
        }
    }

    /** Prints a row for each built-in agent, notes the wins of {@code best} if anyone needs them, and returns a few of its losses. */
    private List<Integer> playBuiltIn(Series series, BitSet bestWins) throws InterruptedException {
        board.report().group(series.heading(games), series.subject());
        List<Integer> lostByBest = List.of();
        for (Map.Entry<String, Contestant> agent : series.builtIn().entrySet()) {
            boolean isBest = agent.getKey().equals(Series.BEST);
            if (board.isWanted()) {
                Row row = board.run(
                        agent.getKey(),
                        isBest && !entrants.isEmpty() ? Pairing.noting(bestWins, agent.getValue()) : agent.getValue(),
                        games,
                        threads);
                lostByBest = isBest ? row.tally().firstLost() : lostByBest;
            }
        }
        return lostByBest;
    }
}
