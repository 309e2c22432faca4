package wumpus.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Parameters;
import wumpus.grid.store.BadFileException;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.SavedGame;
import wumpus.grid.store.StateFolder;
import wumpus.grid.terminal.line.ReviewText;
import wumpus.text.Text;

/** {@code review}: names the risks taken in a recorded game. */
@Command(
        name = "review",
        description = "Go through a game, and learn which risks could have been avoided.",
        footer = {"", "Example: java -jar wumpus.jar review"})
final class ReviewCommand implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "FILE", description = "A record. Default: your newest finished game.")
    private @Nullable Path file;

    @Override
    public Integer call() throws BadFileException {

        Optional<Path> path = file == null ? StateFolder.ofUser().newestFinished() : Optional.of(file);
        List<SavedGame> games = path.isPresent() ? RecordFile.read(path.get()).games() : List.of();
        PrintWriter out = Stdio.out();
        if (games.isEmpty()) {
            out.println(Text.printable(
                    path.isPresent()
                            ? "Nothing to review: " + path.get() + " stops before its first game begins."
                            : "Nothing to review: there is no finished game in "
                                    + StateFolder.ofUser().path() + "."));
        }
        for (int i = 0; i < games.size(); i++) {
            SavedGame game = games.get(i);
            String which = games.size() == 1 ? "" : " of game " + (i + 1) + " of " + games.size();
            if (i > 0) {
                out.println();
            }
            new ReviewText(out).print("Review" + which + "   " + Sitting.title(game), game.journal(), game.fair());
        }
        out.flush();
        return ExitCode.OK;
    }
}
