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
    private static final String ALONE = "command";

    /**
     * Lists the program or, given a class's folder, one for each folder in it that is not hidden.
     *
     * @throws IllegalArgumentException if a folder will not do
     */
    public static List<Entrant> list(
            Program.Launch launch, Optional<Path> classFolder, Optional<Path> logs, Optional<Path> records)
            throws IOException {
        Stream.of(logs, records)
                .flatMap(Optional::stream)
                .filter(folder -> Files.exists(folder) && !Files.isDirectory(folder))
                .forEach(file -> {
                    throw new IllegalArgumentException("--log and --record take a folder, and " + file + " is a file");
                });
        List<Entrant> entrants = new ArrayList<>();
        if (classFolder.isEmpty()) {
            entrants.add(new Entrant(ALONE, launch, logs.map(folder -> folder.resolve(ALONE)), records));
        } else {
            for (Path work : handedIn(classFolder.get())) {
                Path name = Objects.requireNonNull(work.getFileName());
                entrants.add(new Entrant(
                        Text.printable(name.toString()).replace('\n', ' '),
                        launch.in(work),
                        logs.map(folder -> folder.resolve(name)),
                        records.map(folder -> folder.resolve(name))));
            }
        }
        entrants.stream()
                .flatMap(entrant -> entrant.log().stream())
                .filter(Files::exists)
                .forEach(taken -> {
                    throw new IllegalArgumentException(taken + " already exists, and --log never overwrites anything");
                });
        return entrants;
    }

    /** Tells whether it is one of a class, where its troubles must cost nobody else. */
    boolean isInClass() {
        return launch.folder().isPresent();
    }

    private static List<Path> handedIn(Path classFolder) throws IOException {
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
