package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import wumpus.text.Text;

/** The folder where a person's games are kept unasked, one to a file. Files that it did not name are left alone. */
public record StateFolder(Path path) {
    private static final int FINISHED_KEPT = 100;
    private static final Pattern NAMES = Pattern.compile("game-\\d{8}-\\d{6}(-\\d+)?\\.txt");

    /** Enough to hold the header, and the word that ends a game. */
    private static final int GLANCE = 64;

    /** Returns this user's folder. */
    public static StateFolder ofUser() throws BadFileException {
        try {
            return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
        } catch (InvalidPathException e) {
            throw new BadFileException(
                    e.getInput(), "this locale cannot name the folder for saved games; set LANG or XDG_STATE_HOME");
        }
    }

    /** Returns the folder that an environment names, or else the usual one on a system. */
    static StateFolder of(Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<String>> variable =
                name -> Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
        String home = variable.apply("HOME").orElse(userHome);
        String usual = system.startsWith("Windows")
                ? variable.apply("LOCALAPPDATA").orElse(home + "/AppData/Local")
                : home + (system.startsWith("Mac") ? "/Library/Application Support" : "/.local/state");
        return new StateFolder(Path.of(variable.apply("XDG_STATE_HOME").orElse(usual), "wumpus"));
    }

    /** Tells whether a file has the kind of name that a state folder gives. */
    static boolean isNamedByUs(Path file) {
        return NAMES.matcher(String.valueOf(file.getFileName())).matches();
    }

    /** Returns the unfinished game that was played last, among those that are not being played now. */
    public Optional<RecordFile> newestUnfinished() throws BadFileException {
        for (Path file : newestFirst()) {
            if (!looksFinished(file) && !RecordWriter.isInUse(file)) {
                RecordFile record = RecordFile.read(file);
                if (record.unfinished().isPresent()) {
                    return Optional.of(record);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the game that was finished last. */
    public Optional<Path> newestFinished() throws BadFileException {
        return newestFirst().stream().filter(StateFolder::looksFinished).findFirst();
    }

    /** Makes the file for a new game. */
    RecordWriter create() throws IOException {
        LocalDateTime now = LocalDateTime.now(ZoneId.systemDefault());
        return RecordWriter.createIn(
                path,
                "game-"
                        + DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT)
                                .format(now));
    }

    /** Deletes all but the newest finished games. */
    void prune() {
        try {
            for (Path old : newestFirst().stream()
                    .filter(StateFolder::looksFinished)
                    .skip(FINISHED_KEPT)
                    .toList()) {
                Files.deleteIfExists(old);
            }
        } catch (IOException | BadFileException leftForNextTime) {
            // Keeping too much loses nothing.
        }
    }

    /** Lists the records that this release named and can read. */
    private List<Path> newestFirst() throws BadFileException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        Map<Path, Long> modified = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, StateFolder::isNamedByUs)) {
            for (Path file : files) {
                if (Files.isRegularFile(file) && hasOurHeader(file)) {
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

    private static boolean hasOurHeader(Path file) {
        return glance(file, 0).lines().findFirst().orElse("").endsWith(Notation.HEADER);
    }

    private static boolean looksFinished(Path file) {
        return Notation.endsAGame(glance(file, Math.max(0, file.toFile().length() - GLANCE)));
    }

    /** Returns a few characters of a file, or none if it cannot be read. */
    private static String glance(Path file, long offset) {
        try (InputStream in = Files.newInputStream(file)) {
            in.skipNBytes(offset);
            // Without its zeros, ASCII in UTF-16 reads as ASCII.
            return new String(in.readNBytes(GLANCE), ISO_8859_1).replace("\0", "");
        } catch (IOException unreadable) {
            return "";
        }
    }
}
