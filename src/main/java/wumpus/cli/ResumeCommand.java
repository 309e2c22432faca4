package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.grid.cave.Layout;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.RecordWriter;
import wumpus.grid.store.Recorder;
import wumpus.grid.store.SavedGame;
import wumpus.grid.store.StateFolder;
import wumpus.text.Text;

/** {@code resume}: goes on with a game from its record. */
@Command(
        name = "resume",
        description = "Go on with an unfinished game.",
        sortOptions = false,
        sortSynopsis = false,
        footer = {"", "Example: java -jar wumpus.jar resume"})
final class ResumeCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record. Default: your newest unfinished game.")
    private @Nullable Path file;

    @Option(names = "--debug", description = "Show the whole cave, and whether the Wumpus fled.")
    private boolean debug;

    @Option(names = "--plain", description = "Use typed lines, not the full screen.")
    private boolean plain;

    @Override
    public Integer call() throws BadFileException, IOException {

        Optional<RecordFile> record =
                file == null ? StateFolder.ofUser().newestUnfinished() : Optional.of(RecordFile.read(file));
        Optional<SavedGame> game = record.flatMap(RecordFile::unfinished);
        if (game.isEmpty()) {
            System.out.println(Text.printable(
                    file == null
                            ? "Nothing to resume: every game in "
                                    + StateFolder.ofUser().path() + " is over, or open in another window."
                            : "Nothing to resume: " + file + " does not end with an unfinished game."));
            return ExitCode.OK;
        }
        Path path = record.orElseThrow().path();
        if (RecordWriter.isInUse(path)) {
            throw new IOException(path + " is being played in another window");
        }
        Recorder recorder = Recorder.resuming(record.orElseThrow(), file != null, Sitting.autosaveFolder());
        new Sitting(new Preferences(debug, plain, false), recorder).play(game.get(), caveArguments(game.get()));
        return ExitCode.OK;
    }

    /** Returns the size, if that and the seed still deal this cave. They do not deal one that was drawn in a file. */
    private static String caveArguments(SavedGame game) {
        Layout layout = game.deal().layout();
        boolean dealt = Course.deal(layout.size(), game.deal().seed(), game.fair())
                .layout()
                .equals(layout);
        return dealt ? String.valueOf(layout.size()) : "";
    }
}
