package wumpus.tooling.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.tooling.bench.ProgramGames.Entrant;
import wumpus.tooling.link.Program;

/** Plays series of games with their built-in agents, and with one outside program if there is one. */
public record Benchmark(Runner runner, List<? extends Series> all, int games, int threads, Report report) {
    /** Plays the series in order and prints their rows, until the last one ends or the run is stopped. */
    public void play() throws InterruptedException {
        for (Series series : all) {
            if (runner.shouldContinue()) {
                List<String> replays = new ArrayList<>();
                startGroup(series, false, row -> {
                    report.add(row);
                    if (row.label().equals(Series.BEST)) {
                        row.score()
                                .tally()
                                .firstLost()
                                .forEach(game -> replays.add(series.replay(game, Optional.empty())));
                    }
                });
                report.endGroup(replays);
            }
        }
    }

    /** Plays each series with the built-in agents and a program. Stops if the program does not finish a series. */
    public void play(Entrant entrant) throws IOException, InterruptedException {
        for (Series series : all) {
            try (GameLog log = new GameLog(entrant.log(), series.subject(), runner.stdio());
                    Program program = new Program(entrant.launch(), log::addErrors)) {
                // The program starts first, so that a mistyped command is reported at once.
                series.start(program);
                Wins best = startGroup(series, true, report::add).getOrDefault(Series.BEST, new Wins());
                if (!runner.shouldContinue()) {
                    return;
                }
                ProgramGames.Result result =
                        new ProgramGames(this, series, entrant, program, log, best).playAll(lost -> {});
                report.add(Row.of(result.score()));
                report.remark(result.someLosses());
                result.score().throwIfFailed();
                if (result.score().endedEarly() || !runner.shouldContinue()) {
                    return;
                }
            }
        }
    }

    /**
     * Prints the heading of a series, plays each built-in agent, and returns their wins by name.
     *
     * @param keepsWins whether to remember who won each game, to compare a program with them. That takes memory.
     */
    public Map<String, Wins> startGroup(Series series, boolean keepsWins, Consumer<Row> rows)
            throws InterruptedException {
        report.startGroup(series.heading(games), series.subject());
        Map<String, Wins> byName = new HashMap<>();
        for (Map.Entry<String, NumberedGames> agent : series.builtIn().entrySet()) {
            Wins wins = byName.computeIfAbsent(agent.getKey(), name -> new Wins());
            NumberedGames keeping = game -> wins.add(game, agent.getValue().play(game));
            if (runner.shouldContinue()) {
                NumberedGames played = keepsWins ? keeping : agent.getValue();
                rows.accept(Row.of(runner.play(agent.getKey(), played, games, threads)));
            }
        }
        return byName;
    }
}
