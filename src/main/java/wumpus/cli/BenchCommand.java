package wumpus.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wumpus.bench.Row;
import wumpus.text.Text;

/** {@code bench}: measures agents on the grid. */
@Command(
        name = "bench",
        description = "Measure agents on the grid, all on the same caves.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar bench 4 6 --games 100000"})
final class BenchCommand implements Callable<Integer> {
    private static final int MAX_THREADS = 1_024;

    @Parameters(paramLabel = "SIZE", description = "Sizes of cave, 4 to 100. Default: 6.")
    private List<String> sizes = List.of(String.valueOf(PlayCommand.DEFAULT_SIZE));

    @Option(names = "--games", paramLabel = "N", description = "Games for each agent and size. Default: 10000.")
    private String games = "10000";

    @Option(names = "--seed", paramLabel = "N", description = "Game i, from 0, uses seed N + i. Default: 1.")
    private String seed = "1";

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            description = "best, naive or random; repeat it for more. Default: best and naive.")
    private List<String> agents = new ArrayList<>();

    @Option(names = "--fair", description = "Use only caves that need no guess.")
    private boolean fair;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private String threads = String.valueOf(Runtime.getRuntime().availableProcessors());

    @Option(names = "--json", description = "Print one JSON object for each agent and size.")
    private boolean json;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws InterruptedException {
        Arguments check = new Arguments(command);
        int count = check.count("--games", games, Scoreboard.MAX_GAMES);
        int workers = check.count("--threads", threads, MAX_THREADS);
        long firstSeed = check.seed(seed);
        List<Course> courses = sizes.stream()
                .map(size -> new Course(check.size(size), firstSeed, fair))
                .toList();
        List<GridAgent> chosen = agents.isEmpty()
                ? List.of(GridAgent.BEST, GridAgent.NAIVE)
                : agents.stream()
                        .map(name -> check.choice("--agent", name, GridAgent.values()))
                        .distinct()
                        .toList();
        try (Scoreboard board = new Scoreboard(json)) {
            for (Course course : courses) {
                if (board.isWanted()) {
                    measure(board, course, chosen, count, workers);
                }
            }
        }
        return ExitCode.OK;
    }

    private void measure(Scoreboard board, Course course, List<GridAgent> chosen, int count, int workers)
            throws InterruptedException {
        String caves = Text.count(count, fair ? "guess-free cave" : "cave");
        board.report()
                .group(
                        "Size " + course.size() + ", " + caves + " from seed " + course.firstSeed(),
                        "size",
                        course.size());
        List<Integer> lostByBest = List.of();
        for (GridAgent agent : chosen) {
            if (board.isWanted()) {
                Row row = board.run(Arguments.word(agent), course.contestant(agent), count, workers);
                lostByBest = agent == GridAgent.BEST ? row.tally().firstLost() : lostByBest;
            }
        }
        if (!json && !lostByBest.isEmpty()) {
            board.report().remark("\nWatch a game that best lost:");
            lostByBest.forEach(game -> board.report().remark("  " + course.replay(game)));
        }
    }
}
