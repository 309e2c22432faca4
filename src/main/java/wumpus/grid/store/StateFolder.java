package wumpus.grid.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDateTime;
import java.time.ZoneId;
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

/** The folder where a person's games are kept unasked, one to a file. Files that it did not name are left alone. */
public record StateFolder(Path path, InstantSource clock) {
    /** How many finished games are kept, besides puzzles. Puzzles are never deleted. */
    private static final int FINISHED_KEPT = 100;

    /** Returns this user's folder. */
    public static StateFolder ofUser(Map<String, String> environment) throws BadFileException {
        try {
            return of(environment, System.getProperty("os.name"), System.getProperty("user.home"));
        } catch (InvalidPathException e) {
            throw new BadFileException(
                    e.getInput(), "this locale cannot name the folder for saved games; set LANG or XDG_STATE_HOME");
        }
    }

    /** Returns the folder that an environment names in full, or else the usual one on a system. */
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

    public LocalDateTime now() {
        return LocalDateTime.ofInstant(clock.instant(), ZoneId.systemDefault());
    }

    public boolean hasGames() {
        for (String name : Objects.requireNonNullElse(path.toFile().list(), new String[0])) {
            if (RecordName.isOurs(name)) {
                return true;
            }
        }
        return false;
    }

    /** Brings the list of results up to date with the records, and returns what it says. */
    public Past past() {
        return past(newRecord());
    }

    /** Reads the record of a result. */
    public RecordFile recordOf(PuzzleResult result) throws BadFileException {
        return RecordFile.read(path.resolve(result.file()));
    }

    /**
     * Takes the unfinished game that was played last, among those not being played now. Later games go to {@code next}.
     */
    public Optional<ResumedGame> resumeNewest(Optional<StateFolder> next, Consumer<String> warnings)
            throws BadFileException {
        return newest(warnings, record -> {
            try {
                return ResumedGame.in(record, false, next);
            } catch (IOException openInAnotherWindow) {
                return Optional.empty();
            }
        });
    }

    /** Returns the game that was finished last. */
    public Optional<RecordFile> newestFinished(Consumer<String> warnings) throws BadFileException {
        return newest(warnings, record -> Optional.of(record).filter(RecordFile::isFinished));
    }

    /** Returns the writer for a game that begins now. */
    RecordWriter newRecord() {
        Instant begun = clock.instant();
        return RecordWriter.in(path, () -> RecordName.at(LocalDateTime.ofInstant(begun, ZoneId.systemDefault())));
    }

    /** Works like {@link #past()}, while a game is being written. That game is listed last, whatever the clock says. */
    Past past(RecordWriter playing) {
        ResultList list = new ResultList(path);
        List<String> changed = changedSince(list);
        Optional<ListEntry> own = Optional.empty();
        // The game in play is taken from memory, because on Unix reading a file would drop our lock on it.
        if (isInside(playing.path())) {
            changed.remove(String.valueOf(playing.path().getFileName()));
            own = playing.entry();
        }
        List<String> damaged = new ArrayList<>();
        List<ListEntry> entries = entriesOf(changed, damaged);
        if (own.isPresent() && !list.has(own.get().file(), own.get().bytes())) {
            entries.add(own.get());
        }
        list.add(entries);
        return new Past(list.results(), own.isPresent() ? playing.current(own.get()) : Optional.empty(), damaged);
    }

    /** Deletes the ordinary games that were finished first, if there are too many. */
    void prune() {
        List<Path> finished = new ArrayList<>();
        for (ListEntry entry : new ResultList(path).entries()) {
            if (entry.finished() && entry.results().isEmpty() && isUnchanged(entry)) {
                finished.add(path.resolve(entry.file()));
            }
        }
        try {
            for (Path file : finished.subList(0, Math.max(0, finished.size() - FINISHED_KEPT))) {
                Files.deleteIfExists(file);
            }
        } catch (IOException leftForNextTime) {
            // Keeping too much loses nothing.
        }
    }

    private boolean isInside(Path file) {
        try {
            return Files.isSameFile(
                    path, Objects.requireNonNull(file.toAbsolutePath().getParent()));
        } catch (IOException noFolderYet) {
            return false;
        }
    }

    /** Reads some records, the oldest first. Each that cannot be read adds a message to {@code damaged}. */
    private List<ListEntry> entriesOf(List<String> names, List<String> damaged) {
        List<ListEntry> entries = new ArrayList<>();
        RecordName.sortOldestFirst(names);
        for (String name : names) {
            try {
                long bytes = sizeOf(name);
                RecordFile record = RecordFile.read(path.resolve(name));
                entries.add(ListEntry.of(record.path(), bytes, record.games()));
            } catch (BadFileException fault) {
                damaged.add("passed over " + fault.getMessage());
            }
        }
        return entries;
    }

    /** Lists the records that are new, or have changed since they were listed. */
    private List<String> changedSince(ResultList list) {
        List<String> changed = new ArrayList<>();
        for (String name : Objects.requireNonNullElse(path.toFile().list(), new String[0])) {
            if (!list.has(name, sizeOf(name)) && RecordName.isOurs(name) && Files.isRegularFile(path.resolve(name))) {
                changed.add(name);
            }
        }
        return changed;
    }

    private boolean isUnchanged(ListEntry entry) {
        return RecordName.isOurs(entry.file()) && sizeOf(entry.file()) == entry.bytes();
    }

    private long sizeOf(String name) {
        return new File(path.toString(), name).length();
    }

    /**
     * Returns the newest record that {@code choice} accepts. Each damaged record on the way is a warning. If none is
     * accepted, the first damaged one is the error.
     */
    private <T> Optional<T> newest(Consumer<String> warnings, Function<RecordFile, Optional<T>> choice)
            throws BadFileException {
        List<BadFileException> damaged = new ArrayList<>();
        Optional<T> found = Optional.empty();
        for (Iterator<Path> files = newestFirst().iterator(); files.hasNext() && found.isEmpty(); ) {
            try {
                found = choice.apply(RecordFile.read(files.next()));
            } catch (BadFileException.UnknownFormat notOurs) {
                // Someone else's file, or a newer release's, is no fault.
            } catch (BadFileException fault) {
                damaged.add(fault);
            }
        }
        BadFileException error = found.isEmpty() && !damaged.isEmpty() ? damaged.remove(0) : null;
        damaged.forEach(fault -> warnings.accept("passed over " + fault.getMessage()));
        if (error != null) {
            throw error;
        }
        return found;
    }

    /** Lists the records. Those that have changed since they were listed are the newest, and go by their file times. */
    private List<Path> newestFirst() throws BadFileException {
        if (Files.isDirectory(path) && !Files.isReadable(path)) {
            throw new BadFileException(path.toString(), "cannot be read: permission denied");
        }
        ResultList list = new ResultList(path);
        List<String> changed = changedSince(list);
        RecordName.sortOldestFirst(changed);
        changed.sort(
                Comparator.comparingLong(name -> path.resolve(name).toFile().lastModified()));
        List<Path> files = new ArrayList<>();
        for (ListEntry entry : list.entries()) {
            if (isUnchanged(entry)) {
                files.add(path.resolve(entry.file()));
            }
        }
        changed.forEach(name -> files.add(path.resolve(name)));
        Collections.reverse(files);
        return files;
    }
}
