package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wumpus.grid.session.Session;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.ResumedGame;
import wumpus.grid.store.StateFolder;
import wumpus.text.Text;

/** {@code resume}: goes on with a game from its record. */
@Command(
        name = "resume",
        description = "Go on with an unfinished game.",
        footer = "%n" + BaseCommand.EXAMPLE + "resume")
final class ResumeCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record. Default: your newest unfinished game.")
    private @Nullable Path file;

    @Mixin
    private DisplayOptions display;

    @Override
    public Integer call() throws BadFileException, IOException {
        Optional<StateFolder> next = NewGameOptions.autosaveFolder(stdio());
        Optional<ResumedGame> resumed = file == null
                ? StateFolder.ofUser(stdio().environment()).resumeNewest(next, stdio()::complain)
                : ResumedGame.in(RecordFile.read(file), true, next);
        if (resumed.isEmpty()) {
            stdio().outForPeople()
                    .println(Text.printable(
                            file == null
                                    ? "Nothing to resume: every game in "
                                            + StateFolder.ofUser(stdio().environment())
                                                    .path() + " is over, or open in another window."
                                    : "Nothing to resume: " + file + " does not end with an unfinished game."));
            return ExitCode.OK;
        }
        try (Session session = display.open(stdio(), resumed.get().recorder(), Optional.empty())) {
            session.play(resumed.get().game(), Optional.empty());
        }
        return ExitCode.OK;
    }
}
