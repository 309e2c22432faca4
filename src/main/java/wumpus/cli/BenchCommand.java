package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;
import wumpus.text.Text;
import wumpus.tooling.grading.RunSettings;
import wumpus.tooling.gridbench.GridAgent;
import wumpus.tooling.gridbench.GridSeries;

/** {@code bench}: measures agents on the grid. */
@Command(
        name = "bench",
        description = "Measure agents on the grid, all on the same caves.",
        footer = {
            "%n" + BaseCommand.EXAMPLE + "bench 4 6 --games 100000",
            BaseCommand.EXAMPLE + "bench --command \"python3 examples/agent.py\""
        })
final class BenchCommand extends BaseBenchCommand {
    @Parameters(paramLabel = "SIZE", description = "Sizes of cave, 4 to 100. Default: 6.")
    private List<String> sizes = List.of();

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            converter = Converters.GridAgents.class,
            description = "best, naive or random; repeat it for more. Default: best and naive.")
    private Set<GridAgent> agents = new LinkedHashSet<>();

    @Option(names = "--fair", description = "Use only caves that need no guess.")
    private boolean fair;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private String threads = String.valueOf(Runtime.getRuntime().availableProcessors());

    @Option(
            names = "--cave",
            paramLabel = "FILE",
            description = "Play the cave drawn in a file, with new random events each game.")
    private @Nullable Path cave;

    @Option(
            names = "--record",
            paramLabel = "DIR",
            description = "Save lost games there, for review: a few of your own, or all of a class.")
    private @Nullable Path folder;

    BenchCommand() {
        super(10_000);
    }

    @Override
    public Integer call() throws BadFileException, IOException, InterruptedException {
        int threadCount = number("--threads", threads, 1, 1_024);
        List<Integer> sides = sizes.stream().map(this::size).toList();
        RunSettings settings = settings(Optional.ofNullable(folder), false);
        Set<GridAgent> playing = agents(agents, GridAgent.BEST, GridAgent.NAIVE, !namesAProgram());
        long seed = firstSeed();
        List<GridSeries> series = cave == null
                ? (sides.isEmpty() ? List.of(PlayCommand.DEFAULT_SIZE) : sides)
                        .stream()
                                .map(size -> GridSeries.dealt(size, seed, fair, playing))
                                .toList()
                : List.of(GridSeries.drawn(cave, DrawnCave.read(cave, sides, fair), seed, fair, playing));
        run(settings, series, agents, threadCount);
        return ExitCode.OK;
    }

    private int size(String text) {
        // A word such as agent.py is a file name, left over from another option.
        if (text.matches(".*[./\\\\]\\p{L}.*")) {
            throw refusal(Text.quote(text)
                    + " is not a SIZE; put the whole of a --command in quotes, and a download after --class");
        }
        return number("SIZE", text, Rules.MIN_SIZE, Rules.MAX_SIZE);
    }
}
