package wumpus.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.bench.Scoreboard;
import wumpus.grid.bench.GridAgent;
import wumpus.grid.bench.GridBenchmark;
import wumpus.grid.bench.ProgramBenchmark;
import wumpus.grid.bench.SeedRange;
import wumpus.grid.player.Rules;

/** {@code bench}: measures agents on the grid. */
@Command(
        name = "bench",
        description = "Measure agents on the grid, all on the same caves.",
        footer = {
            "%nExample: java -jar wumpus.jar bench 4 6 --games 100000",
            "Example: java -jar wumpus.jar bench --command \"python3 examples/agent.py\""
        })
final class BenchCommand extends BaseCommand {
    @Parameters(paramLabel = "SIZE", description = "Sizes of cave, 4 to 100. Default: 6.")
    private List<String> sizes = List.of(String.valueOf(PlayCommand.DEFAULT_SIZE));

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each agent and size. Default: 10000.")
    private int games = 10_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Game i, from 0, uses seed N + i. Default: 1.")
    private long seed = 1;

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            converter = Converters.GridAgents.class,
            description = "best, naive or random; repeat it for more. Default: best and naive.")
    private Set<GridAgent> agents = new LinkedHashSet<>();

    @Option(names = "--fair", description = "Use only caves that need no guess.")
    private boolean fair;

    @Option(
            names = "--threads",
            paramLabel = "N",
            converter = Converters.Threads.class,
            description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(names = "--json", description = "Print one JSON object for each agent and size.")
    private boolean json;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            converter = Converters.CommandWords.class,
            description = "Measure your own program against best. It is not sandboxed. See docs/your-agent.md.")
    private Converters.@Nullable Words program;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            converter = Converters.Seconds.class,
            description = "Its time for an action. Default: 2. The first may take 10.")
    private @Nullable Duration timeout;

    @Option(names = "--record", paramLabel = "DIR", description = "Save a few of its lost games there, for review.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (program == null && (timeout != null || folder != null)) {
            throw refusal("--timeout and --record need --command");
        }
        if (folder != null && Files.exists(folder) && !Files.isDirectory(folder)) {
            throw refusal("--record takes a folder, and " + folder + " is a file");
        }
        if (program != null || agents.isEmpty()) {
            agents.addAll(program != null ? List.of(GridAgent.BEST) : List.of(GridAgent.BEST, GridAgent.NAIVE));
        }
        try (Scoreboard board = new Scoreboard(json)) {
            GridBenchmark benchmark = new GridBenchmark(
                    board,
                    sizes.stream()
                            .map(size ->
                                    new SeedRange(number("SIZE", size, Rules.MIN_SIZE, Rules.MAX_SIZE), seed, fair))
                            .toList(),
                    games,
                    threads);
            if (program == null) {
                benchmark.measure(agents, !json);
            } else {
                try (ProgramBenchmark outside = new ProgramBenchmark(
                        program.list(), timeout == null ? Duration.ofSeconds(2) : timeout, folder)) {
                    benchmark.measure(agents, outside);
                }
            }
        }
        return ExitCode.OK;
    }
}
