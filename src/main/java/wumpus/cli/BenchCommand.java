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
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;
import wumpus.text.Text;
import wumpus.tooling.gridbench.GridAgent;
import wumpus.tooling.gridbench.GridSeries;
import wumpus.tooling.gridbench.SeedRange;

/** {@code bench}: measures agents on the grid. */
@Command(
        name = "bench",
        description = "Measure agents on the grid, all on the same caves.",
        footer = {
            "%n" + BaseCommand.EXAMPLE + "bench 4 6 --games 100000",
            BaseCommand.EXAMPLE + "bench --command \"python3 examples/agent.py\""
        })
final class BenchCommand extends BaseCommand {
    private static final int DEFAULT_GAMES = 10_000;

    @Parameters(paramLabel = "SIZE", description = "Sizes of cave, 4 to 100. Default: 6.")
    private List<String> sizes = List.of();

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each agent and size. Default: 10000.")
    private int games = DEFAULT_GAMES;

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

    @Option(
            names = "--cave",
            paramLabel = "FILE",
            description = "Play the cave drawn in a file, with fresh luck each game.")
    private @Nullable Path cave;

    @Mixin
    private GradingOptions grading;

    @Option(
            names = "--record",
            paramLabel = "DIR",
            description = "Save lost games there, for review: a few of your own, or all of a class.")
    private @Nullable Path folder;

    @Override
    public Integer call() throws BadFileException, IOException, InterruptedException {
        List<Integer> sides = sizes.stream().map(this::size).toList();
        Set<GridAgent> playing = grading.agents(
                agents, GridAgent.BEST, grading.namesAProgram() ? List.of() : List.of(GridAgent.BEST, GridAgent.NAIVE));
        long seed = grading.firstSeed(stdio(), games, DEFAULT_GAMES);
        List<SeedRange> ranges = cave == null
                ? (sides.isEmpty() ? List.of(PlayCommand.DEFAULT_SIZE) : sides)
                        .stream().map(size -> SeedRange.dealt(size, seed, fair)).toList()
                : List.of(SeedRange.drawn(cave, DrawnCave.read(cave, sides, fair), seed, fair));
        grading.run(
                this,
                ranges.stream().map(range -> new GridSeries(range, playing)).toList(),
                agents,
                games,
                threads,
                Optional.ofNullable(folder));
        return ExitCode.OK;
    }

    private int size(String text) {
        // A word such as agent.py is a file name, left over from another option.
        if (text.matches(".*[./\\\\]\\p{L}.*")) {
            throw refusal(Text.quote(text)
                    + " is no SIZE; put the whole of a --command in quotes, and a download after --class");
        }
        return number("SIZE", text, Rules.MIN_SIZE, Rules.MAX_SIZE);
    }
}
