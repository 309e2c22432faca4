package wumpus.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import wumpus.grid.session.Saver;
import wumpus.grid.session.Session;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;

/** {@code resume}: continues a game from its record. */
@Command(name = "resume", description = "Continue an unfinished game.", footer = "%n" + BaseCommand.EXAMPLE + "resume")
final class ResumeCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record. Default: your newest unfinished game.")
    private @Nullable Path file;

    @Mixin
    private DisplayOptions display;

    @Override
    public Integer call() throws BadFileException, IOException {
        Saver saver = Saver.in(NewGameOptions.autosaveFolder(stdio()));
        Optional<SavedGame> resumed = file == null
                ? saver.resumeNewest(stateFolder(), stdio()::printMessage)
                : saver.resume(RecordFile.read(file), true);
        if (resumed.isEmpty()) {
            say(
                    file == null
                            ? "Nothing to resume: every game in "
                                    + stateFolder().path() + " is over, or open in another window."
                            : "Nothing to resume: " + file + " does not end with an unfinished game.");
            return ExitCode.OK;
        }
        try (Session session = display.open(stdio(), saver, Optional.empty())) {
            session.play(resumed.get(), Optional.empty());
        }
        return ExitCode.OK;
    }
}
