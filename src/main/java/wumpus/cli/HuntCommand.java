package wumpus.cli;

import java.io.IOException;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.bsd.hunter.policy.Strategy;
import wumpus.chance.Seeds;
import wumpus.tooling.bench.JsonReport;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Runner;
import wumpus.tooling.bench.TableReport;
import wumpus.tooling.bsdbench.HunterGames;
import wumpus.tooling.bsdbench.Opponent;

/** {@code bsd hunt}: lets an agent play {@code wump}. */
@Command(
        name = "hunt",
        description = {
            "Let an agent play wump: one game with its reasons, or many for the totals.",
            "By default it plays the installed wump, or else the built-in one."
        },
        footer = "%n" + BaseCommand.EXAMPLE + "bsd hunt --built-in --games 1000")
final class HuntCommand extends BaseCommand {
    @Option(names = "--built-in", description = "Play the built-in engine.")
    private boolean builtIn;

    @Option(
            names = "--command",
            paramLabel = "CMD",
            converter = Converters.CommandWords.class,
            description = "The game to play: a wump, started again for each game. For your agent, see bsd bench.")
    private Converters.@Nullable Words program;

    @Option(
            names = "--connect",
            paramLabel = "HOST[:PORT]",
            converter = Converters.Address.class,
            description = "Play a server. Default port: 5140.")
    private @Nullable InetSocketAddress address;

    @Option(
            names = "--games",
            paramLabel = "N",
            converter = Converters.Games.class,
            description = "Play N games, and print the totals.")
    private @Nullable Integer games;

    @Option(
            names = "--agent",
            paramLabel = "NAME",
            converter = Converters.Hunters.class,
            description = "best, greedy or random. Default: best.")
    private Strategy agent = Strategy.BEST;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Game i, from 0, uses seed N + i for the agent and the built-in engine.")
    private long seed = Seeds.fresh();

    @Option(names = "--json", description = "Print the totals as a JSON object.")
    private boolean json;

    @Override
    public Integer call() throws IOException, InterruptedException {
        HunterGames hunt = new HunterGames(opponent(), agent, seed);
        if (games == null && !json) {
            hunt.printOneGame(stdio().outForPeople());
        } else {
            Report report =
                    json ? new JsonReport(stdio().out(), stdio().err()::println) : new TableReport(stdio().out());
            try (Runner runner = new Runner(stdio())) {
                hunt.printTally(runner, report, games == null ? 1 : games);
            }
        }
        return ExitCode.OK;
    }

    private Opponent opponent() {
        if ((builtIn ? 1 : 0) + (program == null ? 0 : 1) + (address == null ? 0 : 1) > 1) {
            throw refusal("choose only one of --built-in, --command and --connect");
        }
        if (program != null) {
            String advice = "--command names the game here. To measure your own agent, use bsd bench --command.";
            return Opponent.program(program.list(), advice, stdio());
        }
        if (address != null) {
            return Opponent.server(address, stdio());
        }
        return builtIn ? Opponent.builtIn() : Opponent.installed(stdio()).orElseGet(Opponent::builtIn);
    }
}
