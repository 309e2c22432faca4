package wumpus.grid.bench;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import wumpus.bench.Contestant;
import wumpus.bench.Pairing;
import wumpus.bench.Scoreboard;
import wumpus.text.Text;

/** Plays agents on the same caves, size after size, and prints their rows. */
public record GridBenchmark(Scoreboard board, List<SeedRange> ranges, int games, int threads) {
    /** Measures built-in agents. With {@code listLosses} it names a few games that {@code best} lost. */
    public void measure(Set<GridAgent> agents, boolean listLosses) throws InterruptedException {
        for (SeedRange seeds : ranges) {
            List<Integer> lost = playBuiltIn(seeds, agents, UnaryOperator.identity());
            if (listLosses && !lost.isEmpty()) {
                board.report().remark("\nWatch a game that best lost:");
                lost.forEach(game -> board.report().remark("  " + seeds.replay(game)));
            }
        }
    }

    /** Measures built-in agents, of which {@code best} must be one, and then an outside program. */
    public void measure(Set<GridAgent> agents, ProgramBenchmark program) throws IOException, InterruptedException {
        for (SeedRange seeds : ranges) {
            Pairing pairing = new Pairing();
            playBuiltIn(seeds, agents, pairing::baseline);
            if (!board.isWanted() || !program.measure(board, seeds, games, pairing)) {
                return;
            }
        }
    }

    /** Prints a row for each agent, with {@code best} passed through a wrapper, and returns a few games that it lost. */
    private List<Integer> playBuiltIn(SeedRange seeds, Set<GridAgent> agents, UnaryOperator<Contestant> aroundBest)
            throws InterruptedException {
        List<Integer> lostByBest = List.of();
        if (board.isWanted()) {
            board.report().group(seeds.heading(games), "size", seeds.size());
        }
        for (GridAgent agent : agents) {
            if (board.isWanted() && agent == GridAgent.BEST) {
                lostByBest = board.run(Text.word(agent), aroundBest.apply(seeds.contestant(agent)), games, threads)
                        .tally()
                        .firstLost();
            } else if (board.isWanted()) {
                board.run(Text.word(agent), seeds.contestant(agent), games, threads);
            }
        }
        return lostByBest;
    }
}
