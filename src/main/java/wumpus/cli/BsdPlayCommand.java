package wumpus.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import wumpus.bsd.engine.Dialogue;
import wumpus.bsd.engine.Settings;
import wumpus.chance.SplitMix;
import wumpus.text.Lines;

/** {@code bsd play}: the built-in {@code wump} on standard input and output. */
@Command(
        name = "play",
        description = "Play the built-in wump on standard input and output.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar bsd play -r 30"})
final class BsdPlayCommand implements Callable<Integer> {
    private static final int MAX_ARROWS = 1_000_000;

    @Option(names = "-a", paramLabel = "N", description = "Arrows. Default: 5.")
    private String arrows = "5";

    @Option(names = "-b", paramLabel = "N", description = "Rooms of bats, at most half the rooms. Default: 3.")
    private String bats = "3";

    @Option(names = "-p", paramLabel = "N", description = "Pits, at most half the rooms. Default: 3.")
    private String pits = "3";

    @Option(names = "-r", paramLabel = "N", description = "Rooms, 10 to 250. Default: 20.")
    private String rooms = "20";

    @Option(names = "-t", paramLabel = "N", description = "Tunnels from each room, 2 to 25. Default: 3.")
    private String tunnels = "3";

    @Option(names = "-h", description = "Hard: more hazards, and a restless Wumpus.")
    private boolean hard;

    @Option(names = "--seed", paramLabel = "N", description = "Play the same game every time.")
    private @Nullable String seed;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Arguments check = new Arguments(command);
        Dialogue dialogue = new Dialogue(settings(check), new SplitMix(check.seed(seed)));
        Lines in = new Lines(Stdio.in());
        PrintWriter out = Stdio.out();
        out.print(dialogue.opening());
        // checkError also flushes the prompt.
        while (!out.checkError() && !dialogue.isOver()) {
            Optional<String> line = next(in);
            if (line.isEmpty()) {
                out.println();
                break;
            }
            out.print(dialogue.answer(line.get()));
        }
        out.flush();
        return ExitCode.OK;
    }

    private static Optional<String> next(Lines in) throws IOException {
        try {
            return in.next();
        } catch (Lines.TooLongException e) {
            // The game asks again after any line that it cannot read.
            return Optional.of("?");
        }
    }

    private Settings settings(Arguments check) {
        int size = (int) check.number("-r", rooms, 10, 250);
        Settings plain = new Settings(
                size,
                (int) check.number("-t", tunnels, 2, Math.min(25, size - size / 4)),
                (int) check.number("-b", bats, 0, size / 2),
                (int) check.number("-p", pits, 0, size / 2),
                check.count("-a", arrows, MAX_ARROWS),
                false);
        Settings settings = hard ? plain.hardened() : plain;
        if (Math.max(settings.bats(), settings.pits()) > size / 2) {
            throw check.refusal("-h makes " + settings.bats() + " bats and " + settings.pits() + " pits, but " + size
                    + " rooms hold at most " + size / 2 + " of each");
        }
        return settings;
    }
}
