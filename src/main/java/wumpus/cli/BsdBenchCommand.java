package wumpus.cli;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import wumpus.bsd.bench.WumpSeries;
import wumpus.link.MachineException;
import wumpus.link.Relay;
import wumpus.text.Text;

/** {@code bsd bench}: measures agents on the built-in {@code wump}. */
@Command(
        name = "bench",
        description = "Measure your own wump agent beside greedy and best, on the same games.",
        footer = "%n" + BaseCommand.EXAMPLE + "bsd bench --command \"python3 examples/hunter.py\"")
final class BsdBenchCommand extends BaseCommand {
    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Games for each agent. Default: 1000.")
    private int games = 1_000;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Game i, from 0, uses seed N + i. Default: 1.")
    private long seed = GradingOptions.DEFAULT_SEED;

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
            try {
                new Relay().close();
            } catch (MachineException e) {
                throw refusal(Text.cause(e));
            }
            grading.letProgramsStartWump();
        }
        grading.run(
                this,
                List.of(new WumpSeries(seed)),
                games,
                Runtime.getRuntime().availableProcessors(),
                Optional.empty());
        return ExitCode.OK;
    }
}
