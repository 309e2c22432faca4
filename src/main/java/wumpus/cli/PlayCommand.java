package wumpus.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.GuessFree;
import wumpus.grid.game.Deal;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.CaveFile;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.text.Text;

/** The top command: plays the grid game. */
@Command(
        name = "wumpus",
        description = "Hunt the Wumpus: kill it, find its gold and get back to your rope.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar 6 --seed 4821"})
final class PlayCommand implements Callable<Integer> {
    /** The size of a cave when none is given. */
    static final int DEFAULT_SIZE = 6;

    @Parameters(arity = "0..1", paramLabel = "SIZE", description = "Rooms along a side, 4 to 100. Default: 6.")
    private @Nullable String size;

    @Option(names = "--debug", description = "Show the whole cave, and whether the Wumpus fled.")
    private boolean debug;

    @Option(names = "--seed", paramLabel = "N", description = "Deal the same cave and luck every time.")
    private @Nullable String seed;

    @Option(names = "--cave", paramLabel = "FILE", description = "Play the cave drawn in a file.")
    private @Nullable Path cave;

    @Option(names = "--fair", description = "Deal only caves that can be won without a guess.")
    private boolean fair;

    @Option(names = "--auto", description = "Watch the AI play, with its reasons.")
    private boolean auto;

    @Option(names = "--plain", description = "Use typed lines, not the full screen.")
    private boolean plain;

    @Option(names = "--no-notes", description = "Keep no notes on visited rooms.")
    private boolean noNotes;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write the games to a new file, for resume and review.")
    private @Nullable Path record;

    @Option(names = "--help", usageHelp = true, scope = ScopeType.INHERIT, description = "Show this help.")
    boolean help;

    @Option(names = "--version", description = "Show the version.")
    private boolean version;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws BadFileException {
        if (version) {
            System.out.println("wumpus " + PlayCommand.class.getPackage().getImplementationVersion());
            return ExitCode.OK;
        }
        Deal deal = firstDeal();
        Recorder recorder = record == null ? Recorder.in(Sitting.autosaveFolder()) : Recorder.to(record);
        new Sitting(new Preferences(debug, plain, auto), recorder)
                .play(
                        SavedGame.fresh(deal, fair, !noNotes),
                        cave == null ? String.valueOf(deal.layout().size()) : "--cave " + Shell.quote(cave.toString()));
        return ExitCode.OK;
    }

    private Deal firstDeal() throws BadFileException {
        Arguments check = new Arguments(command);
        if (size != null && size.matches("\\p{L}.*")) {
            throw check.refusal(
                    Text.quote(size)
                            + " is not a SIZE from 4 to 100. The commands resume, review, bench and bsd must come first, and a cave file needs --cave.");
        }
        int side = size == null ? DEFAULT_SIZE : check.size(size);
        long chosenSeed = check.seed(seed);
        if (cave == null) {
            return Course.deal(side, chosenSeed, fair);
        }
        Layout layout = CaveFile.read(cave);
        if (size != null && side != layout.size()) {
            throw new BadFileException(
                    cave.toString(), "this cave has size " + layout.size() + ", but SIZE is " + side);
        }
        if (fair && !GuessFree.test(layout)) {
            throw new BadFileException(cave.toString(), "this cave forces a guess, so it cannot be played with --fair");
        }
        return Deal.first(layout, chosenSeed);
    }
}
