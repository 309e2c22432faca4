package wumpus.tooling.bench;

import java.io.IOException;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.tooling.link.Program;

/** Plays series of games with their built-in agents, and with one outside program if there is one. */
public record Benchmark(Runner runner, int games, int threads) {
    /** Plays the series in order and prints their rows, until the last one ends or the run is stopped. */
    public void play(List<? extends Series> all, Optional<Entrant> entrant, Report report)
            throws IOException, InterruptedException {
        for (Series series : all) {
            if (!runner.shouldContinue()) {
                return;
            }
            if (entrant.isEmpty()) {
                report.startGroup(series.heading(games), series.subject());
                List<Integer> lost = playBuiltIn(series, false, report::add).firstLost();
                report.endGroup(lost.stream()
                        .map(game -> series.replay(game, Optional.empty()))
                        .toList());
            } else if (!playProgram(series, entrant.get(), report)) {
                return;
            }
        }
    }

    /** Plays one program, and tells whether it finished all its games. */
    private boolean playProgram(Series series, Entrant entrant, Report report)
            throws IOException, InterruptedException {
        try (GameLog log = new GameLog(entrant.log(), series.subject(), runner.stdio());
                Program program = new Program(entrant.launch(), log::addErrors)) {
            // The program starts first, so that a mistyped command is reported at once.
            series.start(program);
            report.startGroup(series.heading(games), series.subject());
            Baseline best = playBuiltIn(series, true, report::add);
            if (!runner.shouldContinue()) {
                return false;
            }
            ProgramGames played = new ProgramGames(entrant, program, log, series, best, runner);
            Score score = played.playAll(games);
            report.add(score);
            report.remark(played.saveSomeLosses());
            score.throwIfFailed();
            return !score.endedEarly();
        }
    }

    /**
     * Plays each built-in agent, and returns how {@code best} did.
     *
     * @param keepsWins whether a program will be compared with it. The set of wins grows with the number of games.
     */
    public Baseline playBuiltIn(Series series, boolean keepsWins, Consumer<Score> scores) throws InterruptedException {
        Baseline best = Baseline.NONE;
        for (Map.Entry<String, NumberedGames> agent : series.builtIn().entrySet()) {
            if (!runner.shouldContinue()) {
                break;
            }
            boolean isBest = agent.getKey().equals(Series.BEST);
            BitSet wins = new BitSet();
            NumberedGames played = isBest && keepsWins ? keepingWins(agent.getValue(), wins) : agent.getValue();
            Score score = runner.play(agent.getKey(), played, games, threads);
            scores.accept(score);
            synchronized (wins) {
                best = isBest
                        ? new Baseline((BitSet) wins.clone(), score.tally().firstLost())
                        : best;
            }
        }
        return best;
    }

    private static NumberedGames keepingWins(NumberedGames agentGames, BitSet wins) {
        return game -> {
            Outcome outcome = agentGames.play(game);
            synchronized (wins) {
                wins.set(game, outcome.loss().isEmpty());
            }
            return outcome;
        };
    }
}
