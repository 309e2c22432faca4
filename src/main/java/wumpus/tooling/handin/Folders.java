package wumpus.tooling.handin;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The folders of one submission in which a program may run, or find its data. */
record Folders(Path root, List<Path> files) {
    private static final int MOST_DATA_FOLDERS = 50;

    /** Tells whether a parent folder of a file holds data outside the subfolder that contains the file. */
    boolean holdsMoreData(Path folder, Path file) {
        Path below = folder.resolve(folder.relativize(file).getName(0));
        return data().anyMatch(other -> other.startsWith(folder) && !other.startsWith(below));
    }

    private Stream<Path> data() {
        return files.stream().filter(file -> Language.of(file.toString()).isEmpty());
    }

    /** Lists the folders that hold more than sources, at any depth. Those nearest to a place come first. */
    List<Path> withDataNear(Path place) {
        return data().flatMap(this::above)
                .distinct()
                .sorted(Comparator.comparingInt(
                        folder -> place.relativize(folder).getNameCount()))
                .limit(MOST_DATA_FOLDERS)
                .toList();
    }

    /** Lists the folder of a file, and each above it up to the top of the submission. */
    Stream<Path> above(Path file) {
        return Stream.iterate(file.getParent(), folder -> folder.startsWith(root), Path::getParent);
    }

    /**
     * Returns the folder in which to run a teacher's command. It is the highest one that holds a file that the command
     * names. Failing that, it is the top of the submission, below any archive or folder that holds all of it.
     */
    Path forCommand(List<String> command) {
        return files.stream()
                .flatMap(this::above)
                .distinct()
                .filter(folder -> command.stream().anyMatch(word -> new File(folder.toFile(), word).isFile()))
                .min(Comparator.comparingInt(Path::getNameCount))
                .or(() -> files.stream()
                        .limit(1)
                        .flatMap(this::above)
                        .filter(this::holdsAll)
                        .findFirst())
                .orElse(root);
    }

    private boolean holdsAll(Path folder) {
        return files.stream().allMatch(file -> file.startsWith(folder));
    }
}
