package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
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
import wumpus.text.Text;

/** The folder where a person's games are kept unasked, one to a file. Files that it did not name are left alone. */
public record StateFolder(Path path) {
    private static final int FINISHED_KEPT = 100;
    private static final String NAMES = "game-[0-9]*.txt";

    /** Enough to hold the header, and the word that ends a game. */
    private static final int GLANCE = 64;

    /** Returns this user's folder. */
    public static StateFolder ofUser() {
        return of(System.getenv(), System.getProperty("os.name"), System.getProperty("user.home"));
    }

    /** Returns the folder that an environment names, or else the usual one on a system. */
    static StateFolder of(Map<String, String> environment, String system, String userHome) {
        Function<String, Optional<Path>> variable = name -> Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
        Path home = variable.apply("HOME").orElseGet(() -> Path.of(userHome));
        Path usual = system.startsWith("Windows")
                ? variable.apply("LOCALAPPDATA").orElse(home.resolve("AppData/Local"))
                : home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/state");
        return new StateFolder(variable.apply("XDG_STATE_HOME").orElse(usual).resolve("wumpus"));
    }

    /** Tells whether a file is one of this folder's. */
    public boolean holds(Path file) {
        return path.toAbsolutePath()
                .normalize()
                .equals(file.toAbsolutePath().normalize().getParent());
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

    private List<Path> newestFirst() throws BadFileException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        Map<Path, Long> modified = new HashMap<>();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(path, NAMES)) {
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

    /** Tells from its two ends whether a file is a record in this version, with its last game over. */
    private static boolean looksFinished(Path file) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            boolean ours = glance(in, 0).lines().findFirst().orElse("").endsWith(Notation.HEADER);
            return ours && Notation.endsAGame(glance(in, Math.max(0, in.length() - GLANCE)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static String glance(RandomAccessFile in, long offset) throws IOException {
        byte[] bytes = new byte[(int) Math.min(GLANCE, in.length() - offset)];
        in.seek(offset);
        in.readFully(bytes);
        // Without its zeros, ASCII in UTF-16 reads as ASCII.
        return new String(bytes, ISO_8859_1).replace("\0", "");
    }
}
