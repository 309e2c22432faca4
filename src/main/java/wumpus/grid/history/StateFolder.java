package wumpus.grid.history;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.RecordWriter;
import wumpus.text.BadFileException;

/** The folder where games are saved automatically, one in each file. It ignores files with other names. */
public record StateFolder(Path path, InstantSource clock) {
    /**
     * What a state folder holds.
     *
     * @param results the results of its puzzles, oldest first
     * @param unfinished the records whose last game is not over, most recently played first
     */
    public record Listing(List<PuzzleResult> results, List<Unfinished> unfinished) {}

    /** A record whose last game is not over. If that game is a puzzle, it has a result. */
    public record Unfinished(Path record, Optional<PuzzleResult> puzzle) {}

    public static StateFolder ofUser(Map<String, String> environment) throws BadFileException {
        try {
            return of(environment, System.getProperty("os.name"), System.getProperty("user.home"));
        } catch (InvalidPathException e) {
            throw new BadFileException(
                    e.getInput(), "this locale cannot name the folder for saved games; set LANG or XDG_STATE_HOME");
        }
    }

    /** Returns the folder under {@code XDG_STATE_HOME} if that is an absolute path, or else the system's usual one. */
    static StateFolder of(Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<String>> variable =
                name -> Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
        String home = variable.apply("HOME").orElse(userHome);
        String usual = system.startsWith("Windows")
                ? variable.apply("LOCALAPPDATA").orElse(home + "/AppData/Local")
                : home + (system.startsWith("Mac") ? "/Library/Application Support" : "/.local/state");
        return new StateFolder(
                Path.of(
                        variable.apply("XDG_STATE_HOME")
                                .filter(folder -> Path.of(folder).isAbsolute())
                                .orElse(usual),
                        "wumpus"),
                InstantSource.system());
    }

    public ZonedDateTime now() {
        return clock.instant().atZone(ZoneId.systemDefault());
    }

    public boolean hasGames() {
        for (String name : names()) {
            if (name.equals(ResultList.NAME) || RecordName.isOurs(name)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the game that was finished last. */
    public Optional<RecordFile> newestFinished(Consumer<String> warnings) throws BadFileException {
        return newest(warnings, record -> Optional.of(record).filter(RecordFile::isFinished));
    }

    /** Returns the writer for a game that begins now. */
    public RecordWriter newRecord() {
        // Loading the time zone would slow start-up, so it waits until the first write.
        Instant begun = clock.instant();
        return RecordWriter.in(path, () -> RecordName.at(LocalDateTime.ofInstant(begun, ZoneId.systemDefault())));
    }

    /**
     * Updates the list of results from the records, and returns its contents. It warns about each unreadable record.
     *
     * @param playing the record that is being written, if any. It is listed last, whatever the clock says.
     */
    public Listing list(Optional<RecordWriter> playing, Consumer<String> warnings) {
        ResultList list = new ResultList(path);
        List<String> changed = changedSince(list);
        // The current game is taken from memory, because on Unix reading a file would drop our lock on it.
        RecordWriter own = playing.isPresent() && isInside(playing.get().path()) ? playing.get() : null;
        boolean ownHasChanged =
                own != null && changed.remove(String.valueOf(own.path().getFileName()));
        for (String name : changed) {
            try {
                list.addFound(ListEntry.of(
                        path.resolve(name),
                        sizeOf(name),
                        RecordFile.read(path.resolve(name)).games()));
            } catch (BadFileException fault) {
                warnings.accept("skipped " + fault.getMessage());
            }
        }
        if (own != null && ownHasChanged && own.isSaved()) {
            list.append(ListEntry.of(own.path(), own.path().toFile().length(), own.games()));
        }
        list.save();
        List<Unfinished> unfinished = new ArrayList<>();
        for (ListEntry entry : list.latest()) {
            if (!entry.finished() && isUnchanged(entry)) {
                unfinished.add(0, new Unfinished(path.resolve(entry.file()), entry.lastResult()));
            }
        }
        return new Listing(list.results(), unfinished);
    }

    private boolean isInside(Path file) {
        try {
            return Files.isSameFile(
                    path, Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException noFolderYet) {
            return false;
        }
    }

    /** Lists the records that are new, or have changed since they were listed, the oldest first. */
    private List<String> changedSince(ResultList list) {
        List<String> changed = new ArrayList<>();
        for (String name : names()) {
            if (!list.has(name, sizeOf(name)) && RecordName.isOurs(name) && Files.isRegularFile(path.resolve(name))) {
                changed.add(name);
            }
        }
        changed.sort(RecordName::compare);
        return changed;
    }

    private String[] names() {
        return Objects.requireNonNullElse(path.toFile().list(), new String[0]);
    }

    private boolean isUnchanged(ListEntry entry) {
        return RecordName.isOurs(entry.file()) && sizeOf(entry.file()) == entry.bytes();
    }

    private long sizeOf(String name) {
        return new File(path.toString(), name).length();
    }

    /**
     * Returns the newest record that {@code choice} accepts, and warns about each newer one that is damaged. If none is
     * accepted, it throws the error of the first damaged one.
     */
    public <T> Optional<T> newest(Consumer<String> warnings, Function<RecordFile, Optional<T>> choice)
            throws BadFileException {
        List<BadFileException> damaged = new ArrayList<>();
        Optional<T> found = Optional.empty();
        for (Iterator<Path> files = newestFirst().iterator(); files.hasNext() && found.isEmpty(); ) {
            try {
                found = choice.apply(RecordFile.read(files.next()));
            } catch (BadFileException.UnknownFormat notOurs) {
                // Someone else's file, or one from a newer release, is not an error.
            } catch (BadFileException fault) {
                damaged.add(fault);
            }
        }
        BadFileException error = found.isEmpty() && !damaged.isEmpty() ? damaged.remove(0) : null;
        damaged.forEach(fault -> warnings.accept("skipped " + fault.getMessage()));
        if (error != null) {
            throw error;
        }
        return found;
    }

    /** Lists the records. Those that have changed since they were listed come first, sorted by modification time. */
    private List<Path> newestFirst() throws BadFileException {
        if (Files.isDirectory(path) && !Files.isReadable(path)) {
            throw new BadFileException(path.toString(), "cannot be read: permission denied");
        }
        ResultList list = new ResultList(path);
        List<String> changed = changedSince(list);

        changed.sort(
                Comparator.comparingLong(name -> path.resolve(name).toFile().lastModified()));
        List<Path> files = new ArrayList<>();
        for (ListEntry entry : list.latest()) {
            if (isUnchanged(entry)) {
                files.add(path.resolve(entry.file()));
            }
        }
        changed.forEach(name -> files.add(path.resolve(name)));
        Collections.reverse(files);
        return files;
    }
}
