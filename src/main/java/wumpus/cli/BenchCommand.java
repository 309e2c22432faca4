package wumpus.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import wumpus.bench.Contestant;
import wumpus.bench.Pairing;
import wumpus.bench.Report;

/** {@code bench}: measures agents on the grid. */
@Command(
        name = "bench",
        description = "Measure agents on the grid, all on the same caves.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {
            "",
            "Example: java -jar wumpus.jar bench 4 6 --games 100000",
            "Example: java -jar wumpus.jar bench --command \"python3 examples/agent.py\""
        })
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

    @Option(
            names = "--command",
            paramLabel = "CMD",
            description = "Measure your own program against best. It is not sandboxed. See docs/your-agent.md.")
    private @Nullable String program;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Its time for an action. Default: 2. The first may take 10.")
    private @Nullable String timeout;

    @Option(names = "--record", paramLabel = "DIR", description = "Save a few of its lost games there, for review.")
    private @Nullable Path folder;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Arguments check = new Arguments(command);
        int count = check.count("--games", games, Scoreboard.MAX_GAMES);
        int workers = check.count("--threads", threads, MAX_THREADS);
        long firstSeed = check.seed(seed);
        List<Course> courses = sizes.stream()
                .map(size -> new Course(check.size(size), firstSeed, fair))
                .toList();
        Set<GridAgent> chosen = agents(check);
        try (Challenge challenge = challenge(check);
                Scoreboard board = new Scoreboard(json)) {
            for (Course course : courses) {
                if (!board.isWanted()) {
                    break;
                }
                board.report().group(course.heading(count), "size", course.size());
                Pairing pairing = new Pairing();
                List<Integer> lostByBest = measure(
                        board,
                        course,
                        chosen,
                        count,
                        workers,
                        challenge == null ? UnaryOperator.identity() : pairing::baseline);
                if (challenge == null) {
                    listLosses(board.report(), course, lostByBest);
                } else if (board.isWanted() && !challenge.measure(board, course, count, pairing)) {
                    break;
                }
            }
        }
        return ExitCode.OK;
    }

    /** Prints a row for each agent, with {@code best} passed through a wrapper, and returns a few games that it lost. */
    private static List<Integer> measure(
            Scoreboard board,
            Course course,
            Set<GridAgent> chosen,
            int count,
            int workers,
            UnaryOperator<Contestant> aroundBest)
            throws InterruptedException {
        List<Integer> lostByBest = List.of();
        for (GridAgent agent : chosen) {
            if (!board.isWanted()) {
                break;
            }
            Contestant contestant = course.contestant(agent);
            if (agent == GridAgent.BEST) {
                lostByBest = board.run(Arguments.word(agent), aroundBest.apply(contestant), count, workers)
                        .tally()
                        .firstLost();
            } else {
                board.run(Arguments.word(agent), contestant, count, workers);
            }
        }
        return lostByBest;
    }

    /** Returns the built-in agents to play. A program is always set beside {@code best}. */
    private Set<GridAgent> agents(Arguments check) {
        Set<GridAgent> chosen = new LinkedHashSet<>();
        agents.forEach(name -> chosen.add(check.choice("--agent", name, GridAgent.values())));
        if (program != null) {
            chosen.add(GridAgent.BEST);
        } else if (chosen.isEmpty()) {
            chosen.addAll(List.of(GridAgent.BEST, GridAgent.NAIVE));
        }
        return chosen;
    }

    private @Nullable Challenge challenge(Arguments check) throws IOException {
        if (program == null) {
            if (timeout != null || folder != null) {
                throw check.refusal("--timeout and --record need --command");
            }
            return null;
        }
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw check.refusal("--record takes a folder, and " + folder + " is a file");
        }
        return new Challenge(
                check.program(program), check.seconds("--timeout", timeout == null ? "2" : timeout), folder);
    }

    private void listLosses(Report report, Course course, List<Integer> lost) {
        if (!json && !lost.isEmpty()) {
            report.remark("\nWatch a game that best lost:");
            lost.forEach(game -> report.remark("  " + course.replay(game)));
        }
    }
}
