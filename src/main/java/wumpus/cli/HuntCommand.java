package wumpus.cli;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import wumpus.bench.Contestant;
import wumpus.bench.Outcome;
import wumpus.bsd.hunter.Bag;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.Strategy;
import wumpus.chance.SplitMix;
import wumpus.text.Text;

/** {@code bsd hunt}: lets an agent play {@code wump}. */
@Command(
        name = "hunt",
        description = {
            "Let an agent play wump: one game with its reasons, or many for a tally.",
            "By default it plays the installed wump, or else the built-in one."
        },
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar bsd hunt --built-in --games 1000"})
final class HuntCommand implements Callable<Integer> {
    /** The side stream of a game's seed that the hunter's own dice use. */
    private static final long HUNTER_STREAM = 1;

    @Option(names = "--built-in", description = "Play the built-in engine.")
    private boolean builtIn;

    @Option(names = "--command", paramLabel = "CMD", description = "Start this program for each game.")
    private @Nullable String program;

    @Option(names = "--connect", paramLabel = "HOST[:PORT]", description = "Play a server. Default port: 5140.")
    private @Nullable String address;

    @Option(names = "--games", paramLabel = "N", description = "Play so many games, and print a tally.")
    private @Nullable String games;

    @Option(names = "--agent", paramLabel = "NAME", description = "best, greedy or random. Default: best.")
    private String agent = "best";

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Game i, from 0, uses seed N + i for the agent and the built-in engine.")
    private @Nullable String seed;

    @Option(names = "--json", description = "Print the tally as a JSON object.")
    private boolean json;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Arguments check = new Arguments(command);
        Strategy strategy = check.choice("--agent", agent, Strategy.values());
        int count = games == null ? 1 : check.count("--games", games, Scoreboard.MAX_GAMES);
        long firstSeed = check.seed(seed);
        Opponent opponent = opponent(check);
        String heading = "Opponent: " + opponent.name() + "   seed " + firstSeed;
        if (games == null && !json) {
            System.out.println(heading);
            Outcome outcome =
                    play(opponent, strategy, firstSeed, Optional.of(text -> System.out.print(Text.printable(text))));
            System.out.println(Arguments.word(strategy)
                    + outcome.loss().map(cause -> " lost (" + cause + ")").orElse(" won") + " after "
                    + Text.count(outcome.actions(), "command") + ".");
            return ExitCode.OK;
        }
        try (Scoreboard board = new Scoreboard(json)) {
            board.report().group(heading, "opponent", opponent.name());
            Contestant contestant = game -> play(opponent, strategy, firstSeed + game, Optional.empty());
            board.run(Arguments.word(strategy), contestant, count, opponent.threads())
                    .throwIfFailed();
        }
        return ExitCode.OK;
    }

    private Opponent opponent(Arguments check) {
        if ((builtIn ? 1 : 0) + (program == null ? 0 : 1) + (address == null ? 0 : 1) > 1) {
            throw check.refusal("choose only one of --built-in, --command and --connect");
        }
        if (program != null) {
            return Opponent.program(check.program(program));
        }
        if (address != null) {
            return Opponent.server(address, check);
        }
        return builtIn ? Opponent.builtIn() : Opponent.installed().orElseGet(Opponent::builtIn);
    }

    private static Outcome play(Opponent opponent, Strategy strategy, long seed, Optional<Consumer<String>> audience)
            throws IOException {
        try (Hunt hunt = opponent.games().open(seed)) {
            Bag bag = hunt.play(strategy, new SplitMix(SplitMix.derive(seed, HUNTER_STREAM)), audience);
            return new Outcome(bag.loss(), bag.commands());
        }
    }
}
