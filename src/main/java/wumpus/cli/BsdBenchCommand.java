package wumpus.cli;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.tooling.bsdbench.WumpSeries;

/** {@code bsd bench}: measures agents on the built-in {@code wump}. */
@Command(
        name = "bench",
        description = "Measure your own wump agent beside greedy and best, on the same games.",
        footer = "%n" + BaseCommand.EXAMPLE + "bsd bench --command \"python3 examples/hunter.py\"")
final class BsdBenchCommand extends BaseCommand {
    private static final int DEFAULT_GAMES = 1_000;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each agent. Default: 1000.")
    private int games = DEFAULT_GAMES;

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            converter = Converters.Hunters.class,
            description = "best, greedy or random; repeat it for more. Default: best and greedy.")
    private Set<Strategy> agents = new LinkedHashSet<>();

    @Mixin
    private GradingOptions grading;

    @Option(
            names = "--starts-wump",
            description = "The program starts wump itself, and may print freely. It is given our wump.")
    private boolean startsWump;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!grading.namesAProgram()) {
            throw refusal("bsd bench needs --command, which names your agent, or --handin or --class");
        }
        if (startsWump) {
            grading.letProgramsStartWump();
        }
        Set<Strategy> playing = grading.agents(agents, Strategy.BEST, List.of(Strategy.BEST, Strategy.GREEDY));
        long seed = grading.firstSeed(stdio(), games, DEFAULT_GAMES);
        grading.run(
                this,
                List.of(new WumpSeries(seed, playing)),
                agents,
                games,
                Runtime.getRuntime().availableProcessors(),
                Optional.empty());
        return ExitCode.OK;
    }
}
