package wumpus.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.handin.Student;
import wumpus.handin.Work;
import wumpus.link.Program;
import wumpus.link.Sandbox;
import wumpus.text.Text;

/**
 * An outside program in a benchmark.
 *
 * @param name its row's name
 * @param launch how to run it. Only handed-in work with a fault has none.
 * @param work the handed-in work that it was built from, if any
 * @param log its own folder for logs, if they are kept
 * @param records where to save its lost games, if anywhere
 */
public record Entrant(
        String name, Optional<Program.Launch> launch, Optional<Work> work, Optional<Path> log, Optional<Path> records) {
    private static final String SOLO_NAME = "command";

    /** The folders of {@code --log} and {@code --record}. */
    public record Folders(Optional<Path> logs, Optional<Path> records) {
        public Folders {
            logs.ifPresent(Entrant::checkNotAFile);
            records.ifPresent(Entrant::checkNotAFile);
        }
    }

    public Entrant {
        log.ifPresent(Entrant::checkIsNew);
    }

    /**
     * Like the two methods below, this throws {@link IllegalArgumentException} with a message for the user if a folder
     * cannot be used.
     */
    public static Entrant solo(Program.Launch launch, Optional<Sandbox> sandbox, Folders folders) {
        return new Entrant(
                SOLO_NAME,
                Optional.of(launch.inside(sandbox.map(Sandbox::reading).orElse(List.of()))),
                Optional.empty(),
                folders.logs().map(folder -> folder.resolve(SOLO_NAME)),
                folders.records());
    }

    /** Returns an entrant that runs the same command for each folder of a class that is not hidden. */
    public static List<Entrant> inFolders(
            Path classFolder, Program.Launch launch, Optional<Sandbox> sandbox, Folders folders) throws IOException {
        List<Entrant> entrants = new ArrayList<>();
        for (Path work : studentFolders(classFolder)) {
            Path name = Objects.requireNonNull(work.getFileName());
            Text.checkLocale(name.toString());
            entrants.add(new Entrant(
                    Text.oneLine(name.toString()),
                    Optional.of(launch.in(work)
                            .inside(sandbox.map(box -> box.copying(work, work)).orElse(List.of()))),
                    Optional.empty(),
                    folders.logs().map(folder -> folder.resolve(name)),
                    folders.records().map(folder -> folder.resolve(name))));
        }
        return entrants;
    }

    /**
     * Returns an entrant for each student of a download. Students with the same name have their ids in their folders'
     * names.
     */
    public static List<Entrant> handedIn(List<Work> all, Folders folders) {
        List<Entrant> entrants = new ArrayList<>();
        for (Work work : all) {
            Student student = work.student();
            boolean shared = all.stream()
                            .filter(other -> other.student().name().equalsIgnoreCase(student.name()))
                            .count()
                    > 1;
            String name = Text.oneLine(student.name());
            String own =
                    (name + (shared ? " " + Text.oneLine(student.id()) : "")).replaceAll("[<>:\"|?*\\\\]|^\\.|^$", "_");
            entrants.add(new Entrant(
                    name,
                    work.launch(),
                    Optional.of(work),
                    folders.logs().map(folder -> folder.resolve(own)),
                    folders.records().map(folder -> folder.resolve(own))));
        }
        return entrants;
    }

    /** Returns the name with the student's id, and says if she was late. */
    String label() {
        List<String> details = new ArrayList<>();
        work.map(Work::student).ifPresent(student -> {
            if (!student.id().equals(student.name())) {
                details.add(Text.oneLine(student.id()));
            }
            if (student.late()) {
                details.add("late");
            }
        });
        return details.isEmpty() ? name : name + " (" + String.join(", ", details) + ")";
    }

    private static void checkNotAFile(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new IllegalArgumentException("--log and --record take a folder, and " + folder + " is a file");
        }
    }

    private static void checkIsNew(Path log) {
        if (Files.exists(log)) {
            throw new IllegalArgumentException(log + " already exists, and --log never overwrites anything");
        }
    }

    private static List<Path> studentFolders(Path classFolder) throws IOException {
        if (!Files.isDirectory(classFolder)) {
            throw new IllegalArgumentException(
                    "with --command, --class takes a folder, and " + classFolder + " is none");
        }
        try (Stream<Path> all = Files.list(classFolder)) {
            // A zip made on a Mac adds __MACOSX, which is hidden there.
            List<Path> folders = all.filter(Files::isDirectory)
                    .filter(folder -> !folder.toFile().isHidden()
                            && !String.valueOf(folder.getFileName()).matches("\\..*|__MACOSX"))
                    .sorted()
                    .toList();
            if (folders.isEmpty()) {
                throw new IllegalArgumentException(
                        classFolder + " holds no folders, and --class needs one for each student");
            }
            return folders;
        }
    }
}
