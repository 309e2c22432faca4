package wumpus.grid.session;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import wumpus.grid.history.History;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.history.RecordName;
import wumpus.grid.history.StateFolder;
import wumpus.grid.history.StateFolder.Listing;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.RecordWriter;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;
import wumpus.text.Text;

/** Decides when a game is saved to its {@link Destination}, and warns about each problem once. */
public final class Saver implements AutoCloseable {
    private final Set<String> warned = new HashSet<>();
    private Consumer<String> warnings = warning -> {};
    private BooleanSupplier onAutopilot = () -> false;
    private Destination destination;

    /** Whether {@code resume} needs to be given the name of the file. */
    private boolean named;

    private boolean changedSinceListed;
    private Optional<Listing> lastListing = Optional.empty();
    private Optional<CompletableFuture<Listing>> listingAhead = Optional.empty();

    private Saver(Destination destination) {
        this.destination = destination;
        named = destination instanceof Destination.OneFile;
    }

    /** Returns a saver that gives each game its own file in a folder. With no folder, it saves nothing. */
    public static Saver in(Optional<StateFolder> folder) {
        return new Saver(
                folder.isPresent()
                        ? new Destination.InFolder(folder.get(), folder.get().newRecord())
                        : new Destination.Nowhere(Optional.empty()));
    }

    /** Returns a saver that writes every game to one new file. */
    public static Saver to(Path file) throws BadFileException {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            throw new BadFileException(file.toString(), "already exists, and --record never overwrites a file");
        }
        if (!Files.isDirectory(Objects.requireNonNull(file.toAbsolutePath().getParent()))) {
            throw new BadFileException(file.toString(), "its folder does not exist");
        }
        return new Saver(new Destination.OneFile(RecordWriter.to(file)));
    }

    /**
     * Resumes a record's unfinished game, if it has one. Later games go to the same file, unless that file was saved
     * automatically.
     *
     * @throws IOException if the game is open in another window
     */
    public Optional<SavedGame> resume(RecordFile record, boolean isNamed) throws IOException {
        if (record.unfinished().isPresent()) {
            if (record.unfinished().get().options().puzzle().isPresent()) {
                // If the game is not listed yet, it must get its place before the tries that were begun after it.
                list(warning -> {});
            }
            RecordWriter reopened = RecordWriter.reopen(record);
            close();
            named = isNamed;
            if (!RecordName.isOurs(String.valueOf(record.path().getFileName()))) {
                destination = new Destination.OneFile(reopened);
            } else if (folder().isPresent()) {
                destination = new Destination.InFolder(folder().get(), reopened);
            } else {
                destination = new Destination.Nowhere(Optional.of(reopened));
            }
        }
        return record.unfinished();
    }

    /** Resumes the most recently played unfinished game in a folder. It skips games that are open in another window. */
    public Optional<SavedGame> resumeNewest(StateFolder from, Consumer<String> damage) throws BadFileException {
        return from.newest(damage, record -> {
            try {
                return resume(record, false);
            } catch (IOException openInAnotherWindow) {
                return Optional.empty();
            }
        });
    }

    /** Starts to read the folder while the terminal opens. This is only for a fast start-up with a long history. */
    public void listAhead() {
        listingAhead =
                folder().map(own -> CompletableFuture.supplyAsync(() -> own.list(Optional.empty(), damage -> {})));
    }

    void join(Frontend frontend, BooleanSupplier isOnAutopilot) {
        warnings = frontend::warn;
        onAutopilot = isOnAutopilot;
    }

    /** Returns the state folder, if games are saved there. */
    Optional<StateFolder> folder() {
        return destination instanceof Destination.InFolder kept ? Optional.of(kept.folder()) : Optional.empty();
    }

    ZonedDateTime now() {
        return folder().isPresent() ? folder().get().now() : ZonedDateTime.now(ZoneId.systemDefault());
    }

    /** Saves a game, once it has a move or a mark. Returns where to resume it, if all of it is saved. */
    Optional<GameView.Bookmark> save(SavedGame game) {
        // The history must know of help, even if the player takes it before the first move and then quits.
        boolean worthSaving =
                game.hasBegun() || (folder().isPresent() && !game.help().isEmpty());
        Optional<RecordWriter> writer = destination.writer();
        if (writer.isEmpty() || !worthSaving || (onAutopilot.getAsBoolean() && !keepsPilots(game))) {
            return Optional.empty();
        }
        RecordWriter record = writer.get();
        try {
            boolean isNew = !record.hasFile();
            record.write(game);
            changedSinceListed = true;
            if (isNew && game.options().puzzle().isPresent()) {
                listAnyChange();
            }
            return Optional.of(new GameView.Bookmark(record.path(), named));
        } catch (IOException e) {
            warnOnce("saving", "cannot save to " + record.path() + ": " + Text.cause(e) + ". The game goes on.");
            return Optional.empty();
        }
    }

    /**
     * A pilot's game is saved if the user named the file, if its file exists already, or if it reveals a puzzle that
     * the player has started.
     */
    private boolean keepsPilots(SavedGame game) {
        return named
                || destination.writer().orElseThrow().hasFile()
                || (!game.hasBegun()
                        && new History(listing().results())
                                .openFirstTry(resultOf(game))
                                .isPresent());
    }

    /** Returns the results as they were last read. That is faster, but misses changes from another window. */
    List<PuzzleResult> recentResults() {
        return lastListing.isPresent() && !changedSinceListed
                ? lastListing.get().results()
                : listing().results();
    }

    Listing listing() {
        return list(damage -> warnOnce(damage, damage));
    }

    /** Returns the result so far of the current puzzle, whether it has been saved or not. */
    PuzzleResult resultOf(SavedGame game) {
        Optional<RecordWriter> writer = destination.writer();
        return PuzzleResult.of(
                writer.map(RecordWriter::path).orElse(Path.of("")),
                writer.map(record -> record.placeOf(game)).orElse(0),
                game);
    }

    /** Gets ready for a new game. */
    void next() {
        listAnyChange();
        destination = destination.next();
        named = destination instanceof Destination.OneFile;
    }

    @Override
    public void close() {
        listAnyChange();
        destination.writer().ifPresent(RecordWriter::close);
    }

    private void listAnyChange() {
        if (changedSinceListed && folder().isPresent()) {
            list(warning -> {});
        }
    }

    private Listing list(Consumer<String> damage) {
        changedSinceListed = false;
        Listing listing = listingAhead.isPresent() ? listingAhead.get().join() : destination.list(damage);
        listingAhead = Optional.empty();
        lastListing = Optional.of(listing);
        return listing;
    }

    private void warnOnce(String about, String warning) {
        if (warned.add(about)) {
            warnings.accept(Text.printable(warning));
        }
    }
}
