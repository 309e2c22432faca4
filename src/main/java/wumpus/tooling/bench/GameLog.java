package wumpus.tooling.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import wumpus.console.Shell;
import wumpus.console.Stdio;
import wumpus.text.Text;

/**
 * Writes the files of {@code --log} for one program, or nothing if there is no folder. If a write fails, the games go
 * on, and {@link #close} throws the error.
 */
public final class GameLog implements AutoCloseable {
    private static final int MOST_ERROR_BYTES = 1 << 20;
    private static final int MOST_INPUT_CHARACTERS = 4 << 20;
    private static final String ERRORS = "stderr.txt";
    private static final String GAMES = "games.csv";
    private static final int BUFFER_SIZE = 8_192;

    /** One game's input to a program, and its dialogue (the input and the replies). Each has a size limit. */
    static final class Transcript implements Series.Listener {
        private final StringBuilder input = new StringBuilder();
        private final StringBuilder dialogue = new StringBuilder();
        private final int limit;
        private boolean cut;

        /** Whether any reply was recorded. The grid game records none, so it has no dialogue to save. */
        private boolean keepsDialogue;

        private Transcript(int limit) {
            this.limit = limit;
        }

        /** Once a piece does not fit, it and all later ones are dropped. */
        @Override
        public void sent(String piece) {
            cut |= input.length() + piece.length() > limit;
            input.append(cut ? "" : piece);
            addToDialogue(piece);
        }

        @Override
        public void received(String line) {
            keepsDialogue = true;
            addToDialogue(line);
        }

        private void addToDialogue(String line) {
            if (dialogue.length() < limit) {
                dialogue.append(Text.printable(line));
            }
        }
    }

    private final Optional<Path> folder;
    private final Report.Subject subject;
    private final Stdio stdio;
    private final StringBuilder unwrittenGames = new StringBuilder();
    private long errorBytes;
    private Optional<IOException> failure = Optional.empty();

    /** Logs the games of one series. The folder may already hold the log of an earlier series. */
    public GameLog(Optional<Path> folder, Report.Subject subject, Stdio stdio) {
        this.stdio = stdio;
        this.folder = folder;
        this.subject = subject;
        errorBytes = folder.map(path -> path.resolve(ERRORS).toFile().length()).orElse(0L);
    }

    /** Returns an empty transcript, which keeps nothing if there is no folder. */
    Transcript newTranscript() {
        return new Transcript(folder.isPresent() ? MOST_INPUT_CHARACTERS : 0);
    }

    synchronized void addGame(long seed, Outcome outcome) {
        unwrittenGames.append(subject.sizeAs("%d") + "," + seed + ","
                + outcome.loss().orElse("won") + "," + outcome.actions() + "\n");
        if (unwrittenGames.length() > BUFFER_SIZE) {
            writeGames();
        }
    }

    /** Adds a piece of the program's standard error, from any thread. */
    public synchronized void addErrors(String piece) {
        if (errorBytes <= MOST_ERROR_BYTES) {
            errorBytes += piece.getBytes(UTF_8).length;
            append(
                    ERRORS,
                    errorBytes <= MOST_ERROR_BYTES
                            ? piece
                            : piece + "\n[The log is cut here, at its limit of 1 MB.]\n");
        }
    }

    /** Saves a game's input and any dialogue, unless they are already saved. Returns a line that names each file. */
    synchronized List<String> addInput(long seed, Transcript game) {
        if (folder.isEmpty()) {
            return List.of();
        }
        String input = subject.sizeAs("%d-") + seed + ".in";
        if (writeOnce(input, game.input.toString()) && game.cut) {
            stdio.printMessage(folder.get().resolve(input) + " is cut at its limit of 4 MB");
        }
        String inputLine = "its input: " + Shell.quote(folder.get().resolve(input));
        if (!game.keepsDialogue) {
            return List.of(inputLine);
        }
        writeOnce(seed + ".txt", game.dialogue.toString());
        return List.of(
                inputLine, "the dialogue, to read: " + Shell.quote(folder.get().resolve(seed + ".txt")));
    }

    @Override
    public synchronized void close() throws IOException {
        if (!unwrittenGames.isEmpty()) {
            writeGames();
        }
        if (failure.isPresent()) {
            throw new IOException(
                    "cannot write the log in " + folder.orElseThrow() + ": " + Text.cause(failure.get()),
                    failure.get());
        }
    }

    /** Writes the results so far. It creates the folder and its two files if they are missing. */
    synchronized void writeGames() {
        writeOnce(GAMES, "size,seed,result,actions\n");
        append(GAMES, unwrittenGames.toString());
        append(ERRORS, "");
        unwrittenGames.setLength(0);
    }

    /** Writes a file unless it exists, and tells whether it was new. */
    public synchronized boolean writeOnce(String name, String text) {
        boolean isNew = folder.isPresent() && !Files.exists(folder.get().resolve(name));
        if (isNew) {
            append(name, text);
        }
        return isNew;
    }

    private void append(String name, String text) {
        try {
            if (folder.isPresent() && failure.isEmpty()) {
                Files.write(
                        Files.createDirectories(folder.get()).resolve(name),
                        text.getBytes(UTF_8),
                        StandardOpenOption.CREATE,
                        StandardOpenOption.APPEND);
            }
        } catch (IOException e) {
            failure = Optional.of(e);
        }
    }
}
