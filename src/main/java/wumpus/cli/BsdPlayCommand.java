package wumpus.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import wumpus.bsd.engine.Dialogue;
import wumpus.bsd.engine.Settings;
import wumpus.chance.Seeds;
import wumpus.chance.SplitMix;

/** {@code bsd play}: the built-in {@code wump} on standard input and output. */
@Command(
        name = "play",
        description = "Play the built-in wump on standard input and output.",
        footer = "%n" + BaseCommand.EXAMPLE + "bsd play -r 30")
final class BsdPlayCommand extends BaseCommand {
    @Option(names = "-a", paramLabel = "N", description = "Arrows. Default: 5.")
    private String arrows = String.valueOf(Settings.DEFAULT.arrows());

    @Option(names = "-b", paramLabel = "N", description = "Rooms of bats, at most half the rooms. Default: 3.")
    private String bats = String.valueOf(Settings.DEFAULT.bats());

    @Option(names = "-p", paramLabel = "N", description = "Pits, at most half the rooms. Default: 3.")
    private String pits = String.valueOf(Settings.DEFAULT.pits());

    @Option(names = "-r", paramLabel = "N", description = "Rooms, 10 to 250. Default: 20.")
    private String rooms = String.valueOf(Settings.DEFAULT.rooms());

    @Option(names = "-t", paramLabel = "N", description = "Tunnels from each room, 2 to 25. Default: 3.")
    private String tunnels = String.valueOf(Settings.DEFAULT.tunnels());

    @Option(names = "-h", description = "Hard: more hazards, and a restless Wumpus.")
    private boolean hard;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Play the same game every time.")
    private long seed = Seeds.fresh();

    @Option(names = "--debug", description = "Show the tunnels, the Wumpus, the pits and the bats.")
    private boolean debug;

    @Override
    public Integer call() throws IOException {
        int size = number("-r", rooms, 10, 250);
        int half = size / 2;
        Settings plain = new Settings(
                size,
                number("-t", tunnels, 2, Math.min(25, size - size / 4)),
                number("-b", bats, 0, half),
                number("-p", pits, 0, half),
                number("-a", arrows, 1, 1_000_000),
                false);
        Settings settings = hard ? plain.hardened() : plain;
        if (Math.max(settings.bats(), settings.pits()) > half) {
            throw refusal("-h makes " + settings.bats() + " bats and " + settings.pits() + " pits, but " + size
                    + " rooms hold at most " + half + " of each");
        }
        Dialogue dialogue = new Dialogue(settings, new SplitMix(seed));
        if (debug) {
            dialogue.reveal();
        }
        dialogue.converse(stdio().in(), stdio().out());
        return ExitCode.OK;
    }
}
