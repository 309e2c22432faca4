package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import wumpus.chance.Seeds;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.Dealer;
import wumpus.grid.coach.Pilot;
import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.player.Rules;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;
import wumpus.text.Text;
import wumpus.tooling.gridprogram.ProgramPilot;
import wumpus.tooling.link.Launch;

/** The top command: deals a cave, and starts a {@link Session} of the grid game. */
@Command(
        name = "wumpus",
        description =
                "Hunt the Wumpus: kill it, find its gold and get back to your rope.%nWith no arguments, it opens a menu.",
        footer = "%n" + BaseCommand.EXAMPLE + "6 --seed 4821")
final class PlayCommand extends BaseCommand {
    /** The size of a cave when none is given. */
    static final int DEFAULT_SIZE = 6;

    @Parameters(
            arity = "0..1",
            paramLabel = "SIZE",
            converter = Converters.CaveSize.class,
            description = "Rooms along a side, 4 to 100. Default: 6.")
    private @Nullable Integer size;

    @Option(
            names = "--seed",
            paramLabel = "N",
            converter = Converters.Seed.class,
            description = "Deal the same cave and luck every time.")
    private long seed = Seeds.fresh();

    @Option(names = "--cave", paramLabel = "FILE", description = "Play the cave drawn in a file.")
    private @Nullable Path cave;

    @Option(names = "--fair", description = "Deal only caves that can be won without a guess.")
    private boolean fair;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            converter = Converters.Levels.class,
            completionCandidates = Converters.Levels.class,
            description =
                    "Deal puzzles that need no guess: ${COMPLETION-CANDIDATES}. Sizes 4 to 10, or 4 to 6 for expert.")
    private @Nullable Level level;

    @Option(names = "--auto", description = "Watch the AI play, with its reasons, or with --command your own agent.")
    private boolean auto;

    @Mixin
    private ProgramOptions program;

    @Mixin
    private DisplayOptions display;

    @Mixin
    private NewGameOptions game;

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--version", description = "Show the version.")
    private boolean version;

    @Override
    public Integer call() throws BadFileException, IOException {
        if (version) {
            say("wumpus " + PlayCommand.class.getPackage().getImplementationVersion());
            return ExitCode.OK;
        }
        GameOptions options =
                new GameOptions(fair, game.notes(), level == null ? Optional.empty() : Optional.of(Puzzle.of(level)));
        Deal deal = cave == null
                ? Dealer.deal(checked(size == null ? DEFAULT_SIZE : size), seed, options)
                : Deal.first(drawnCave(cave), seed);
        Optional<Launch> launch = program.launch();
        if (launch.isEmpty() && program.hasTimeout()) {
            throw refusal("--timeout needs --command");
        }
        if (launch.isPresent() && !auto) {
            throw refusal("--command needs --auto, or bench");
        }
        Saver saver = game.saver(stdio());
        try (ProgramPilot pilot = launch.isEmpty()
                        ? null
                        : new ProgramPilot(
                                launch.get(),
                                display.isPlain(stdio()) ? Optional.of(stdio().err()) : Optional.empty());
                Session session = display.open(
                        stdio(), saver, auto ? Optional.of(pilot == null ? Pilot.ai() : pilot) : Optional.empty())) {
            session.play(SavedGame.fresh(deal, options), Optional.ofNullable(cave));
        }
        return ExitCode.OK;
    }

    /** Reads a cave file, which must agree with the other options. */
    private Layout drawnCave(Path file) throws BadFileException {
        Layout layout = DrawnCave.read(file, size == null ? List.of() : List.of(size), fair);
        if (level != null) {
            checked(layout.size());
            DrawnCave.checkLevel(file, layout, level);
        }
        return layout;
    }

    /** Returns the size, or rejects it if it is too large for {@code --level}. */
    private int checked(int side) {
        if (level != null && side > level.maxSize()) {
            throw refusal("--level " + Text.word(level) + " needs a SIZE from " + Rules.MIN_SIZE + " to "
                    + level.maxSize() + ", not " + side);
        }
        return side;
    }
}
