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

/** Decides when a game is saved to its {@link Destination}, and warns of each fault once. */
public final class Saver implements AutoCloseable {
    private final Set<String> told = new HashSet<>();
    private Consumer<String> warnings = warning -> {};
    private BooleanSupplier onAutopilot = () -> false;
    private Destination destination;

    /** Whether {@code resume} needs to be told the name of the file. */
    private boolean named;

    private boolean changedSinceListed;
    private Optional<Listing> lastListing = Optional.empty();
    private Optional<CompletableFuture<Listing>> listingAhead = Optional.empty();

    private Saver(Destination destination) {
        this.destination = destination;
        named = destination instanceof Destination.OneFile;
    }

    /** Returns a saver that gives each game a file in a folder, if there is one, and otherwise keeps nothing. */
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
     * Takes a record's unfinished game, if it has one. Later games follow in that record, unless it was saved unasked.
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

    /** Takes the unfinished game that was played last in a folder, among those that are not being played now. */
    public Optional<SavedGame> resumeNewest(StateFolder from, Consumer<String> damage) throws BadFileException {
        return from.newest(damage, record -> {
            try {
                return resume(record, false);
            } catch (IOException openInAnotherWindow) {
                return Optional.empty();
            }
        });
    }

    /** Starts to read the folder while the terminal opens. This is only for a quick start with a long history. */
    public void listAhead() {
        listingAhead =
                folder().map(own -> CompletableFuture.supplyAsync(() -> own.list(Optional.empty(), damage -> {})));
    }

    void join(Frontend frontend, BooleanSupplier isOnAutopilot) {
        warnings = frontend::warn;
        onAutopilot = isOnAutopilot;
    }

    /** Returns the folder that remembers the player's puzzles, if one does. */
    Optional<StateFolder> folder() {
        return destination instanceof Destination.InFolder kept ? Optional.of(kept.folder()) : Optional.empty();
    }

    ZonedDateTime now() {
        return folder().isPresent() ? folder().get().now() : ZonedDateTime.now(ZoneId.systemDefault());
    }

    /** Saves a game from its first move or mark on. Returns the way to resume it, if all of it is saved. */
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
            tellOnce("saving", "cannot save to " + record.path() + ": " + Text.cause(e) + ". The game goes on.");
            return Optional.empty();
        }
    }

    /** What a pilot plays is saved in a file that the user has named, or if it shows a puzzle that the player has begun. */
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
        return list(damage -> tellOnce(damage, damage));
    }

    /** Returns how the puzzle in play stands, whether it has been saved or not. */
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

    private void tellOnce(String about, String warning) {
        if (told.add(about)) {
            warnings.accept(Text.printable(warning));
        }
    }
}
