package wumpus.cli;

import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.tooling.bsdbench.WumpSeries;
import wumpus.tooling.grading.RunSettings;

/** {@code bsd bench}: measures agents on the built-in {@code wump}. */
@Command(
        name = "bench",
        description = "Measure your own wump agent beside greedy and best, on the same games.",
        footer = "%n" + BaseCommand.EXAMPLE + "bsd bench --command \"python3 examples/hunter.py\"")
final class BsdBenchCommand extends BaseBenchCommand {
    @Option(
            names = "--agent",
            paramLabel = "NAME",
            converter = Converters.Hunters.class,
            description = "best, greedy or random; repeat it for more. Default: best and greedy.")
    private Set<Strategy> agents = new LinkedHashSet<>();

    @Option(
            names = "--starts-wump",
            description = "The program starts wump itself, and may print freely. It is given our wump.")
    private boolean startsWump;

    BsdBenchCommand() {
        super(1_000);
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (!namesAProgram()) {
            throw refusal("bsd bench needs --command, which names your agent, or --handin or --class");
        }
        RunSettings settings = settings(Optional.empty(), startsWump);
        WumpSeries series = new WumpSeries(firstSeed(), agents(agents, Strategy.BEST, Strategy.GREEDY, true));
        run(settings, List.of(series), agents, Runtime.getRuntime().availableProcessors());
        return ExitCode.OK;
    }
}
