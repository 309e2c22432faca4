package wumpus.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import wumpus.grid.session.GameView;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.line.ReviewText;
import wumpus.text.BadFileException;

/** {@code review}: names the risks taken in a recorded game. */
@Command(
        name = "review",
        description = "Go through a game, and learn which risks could have been avoided.",
        footer = "%n" + BaseCommand.EXAMPLE + "review")
final class ReviewCommand extends BaseCommand {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record. Default: your newest finished game.")
    private @Nullable Path file;

    @Option(names = "--debug", description = "Show the true cave too.")
    private boolean debug;

    @Override
    public Integer call() throws BadFileException {
        Optional<RecordFile> record =
                file == null ? stateFolder().newestFinished(stdio()::printMessage) : Optional.of(RecordFile.read(file));
        List<SavedGame> games = record.map(RecordFile::games).orElse(List.of());
        if (games.isEmpty()) {
            say(
                    file == null
                            ? "Nothing to review: there is no finished game in "
                                    + stateFolder().path() + "."
                            : "Nothing to review: " + file + " stops before its first game begins.");
        }
        new ReviewText(stdio().out())
                .print(games.stream().map(game -> GameView.of(game, debug)).toList());
        return ExitCode.OK;
    }
}
