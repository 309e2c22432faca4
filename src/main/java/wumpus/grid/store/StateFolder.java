package wumpus.grid.store;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import wumpus.text.Text;

/** The folder where a person's games are kept unasked, one to a file. Files that it did not name are left alone. */
public record StateFolder(Path path) {
    private static final int FINISHED_KEPT = 100;
    /** Puzzles are counted apart, so that other games cannot push a streak out. This is over a year of dailies. */
    private static final int PUZZLES_KEPT = 400;

    private static final Pattern NAMES = Pattern.compile("game-\\d{8}-\\d{6}(-\\d+)?\\.txt");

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
        return new StateFolder(Path.of(
                variable.apply("XDG_STATE_HOME")
                        .filter(folder -> Path.of(folder).isAbsolute())
                        .orElse(usual),
                "wumpus"));
    }

    /** Tells whether a file has the kind of name that a state folder gives. */
    static boolean isNamedByUs(Path file) {
        return NAMES.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** Takes the unfinished game that was played last, among those not being played now. Later games go to {@code next}. */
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

    /** Returns the writer for a new game, whose file is named for the time of its first write. */
    RecordWriter newRecord() {
        return RecordWriter.in(
                path,
                () -> "game-"
                        + DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT)
                                .format(LocalDateTime.now(ZoneId.systemDefault())));
    }

    /** Deletes all but the newest finished games. */
    void prune() {
        try {
            List<Path> files = newestFirst();
            int puzzles = 0;
            int others = 0;
            // Replaying a hundred records would delay every ending, so only those to be deleted are read in full.
            for (Path file : files.size() > FINISHED_KEPT ? files : List.<Path>of()) {
                String text = textOf(file);
                boolean isOld = Notation.endsAGame(text)
                        && (Notation.holdsAPuzzle(text) ? ++puzzles > PUZZLES_KEPT : ++others > FINISHED_KEPT);
                if (isOld && readable(file).filter(RecordFile::isFinished).isPresent()) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException | BadFileException leftForNextTime) {
            // Keeping too much loses nothing.
        }
    }

    /** Returns the puzzles that can be read, oldest first. */
    List<SavedGame> puzzles() {
        List<SavedGame> puzzles = new ArrayList<>();
        try {
            for (Path file : newestFirst()) {
                if (Notation.holdsAPuzzle(textOf(file))) {
                    readable(file).ifPresent(record -> puzzles.addAll(0, record.games()));
                }
            }
        } catch (BadFileException unreadable) {
            // Saving to it has failed too, and has said why.
        }
        return puzzles;
    }

    /** Returns the first that a choice makes of a record. Each damaged one on the way is a warning, or if all fails the error. */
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

    /** Lists the files with our kind of name. */
    private List<Path> newestFirst() throws BadFileException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        Map<Path, Long> modified = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, StateFolder::isNamedByUs)) {
            for (Path file : files) {
                if (Files.isRegularFile(file)) {
                    modified.put(file, file.toFile().lastModified());
                }
            }
        } catch (IOException e) {
            throw new BadFileException(path.toString(), "cannot be read: " + Text.cause(e));
        }
        return modified.keySet().stream()
                .sorted(Comparator.comparing((Path file) -> modified.getOrDefault(file, 0L))
                        .thenComparing(Comparator.naturalOrder())
                        .reversed())
                .toList();
    }

    private static Optional<RecordFile> readable(Path file) {
        try {
            return Optional.of(RecordFile.read(file));
        } catch (BadFileException unreadable) {
            return Optional.empty();
        }
    }

    private static String textOf(Path file) {
        try {
            return TextFile.read(file, Notation.MAX_MEGABYTES);
        } catch (BadFileException unreadable) {
            return "";
        }
    }
}
