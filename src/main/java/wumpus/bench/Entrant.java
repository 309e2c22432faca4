package wumpus.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.link.Program;
import wumpus.text.Text;

/**
 * An outside program in a benchmark.
 *
 * @param name its row's name
 * @param log its own folder for logs, if they are kept
 * @param records where to save its lost games, if anywhere
 */
public record Entrant(String name, Program.Launch launch, Optional<Path> log, Optional<Path> records) {
    private static final String SOLO_NAME = "command";

    /**
     * Returns the one program or, given a class's folder, one program for each folder in it that is not hidden.
     *
     * @throws IllegalArgumentException with a message for the user, if a folder cannot be used
     */
    public static List<Entrant> list(
            Program.Launch launch, Optional<Path> classFolder, Optional<Path> logs, Optional<Path> records)
            throws IOException {
        logs.ifPresent(Entrant::checkNotAFile);
        records.ifPresent(Entrant::checkNotAFile);
        List<Entrant> entrants = new ArrayList<>();
        if (classFolder.isEmpty()) {
            entrants.add(new Entrant(SOLO_NAME, launch, logs.map(folder -> folder.resolve(SOLO_NAME)), records));
        } else {
            for (Path work : studentFolders(classFolder.get())) {
                Path name = Objects.requireNonNull(work.getFileName());
                entrants.add(new Entrant(
                        Text.printable(name.toString()).replace('\n', ' '),
                        launch.in(work),
                        logs.map(folder -> folder.resolve(name)),
                        records.map(folder -> folder.resolve(name))));
            }
        }
        entrants.forEach(entrant -> entrant.log().ifPresent(Entrant::checkIsNew));
        return entrants;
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
            throw new IllegalArgumentException("--class takes a folder, and " + classFolder + " is none");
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
