package wumpus.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import wumpus.console.Stdio;
import wumpus.grid.history.StateFolder;
import wumpus.grid.session.Saver;
import wumpus.text.BadFileException;

/** The options of every command that starts a new game. */
final class NewGameOptions {
    @Option(names = "--no-notes", description = "Keep no notes on visited rooms.")
    private boolean noNotes;

    @Option(
            names = "--record",
            paramLabel = "FILE",
            description = "Write the games to a new file, for resume and review.")
    private @Nullable Path record;

    /** Tells whether visited rooms keep their percepts. */
    boolean notes() {
        return !noNotes;
    }

    Saver saver(Stdio stdio) throws BadFileException {
        return record == null ? Saver.in(autosaveFolder(stdio)) : Saver.to(record);
    }

    /**
     * Returns this user's state folder, if the game runs in a terminal. A game in a pipe is not saved automatically.
     */
    static Optional<StateFolder> autosaveFolder(Stdio stdio) {
        return stateFolder(stdio, stdio::printMessage);
    }

    static Optional<StateFolder> stateFolder(Stdio stdio, Consumer<String> problems) {
        try {
            return stdio.isTerminal() ? Optional.of(StateFolder.ofUser(stdio.environment())) : Optional.empty();
        } catch (BadFileException e) {
            problems.accept("cannot save to " + e.getMessage());
            return Optional.empty();
        }
    }
}
