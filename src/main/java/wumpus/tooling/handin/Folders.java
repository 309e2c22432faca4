package wumpus.tooling.handin;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The folders of one student's work in which a program may run, or find its data. */
record Folders(Path root, List<Path> files) {
    private static final int MOST_DATA_FOLDERS = 50;

    /**
     * Lists the folders to try a file from: its own, and each above it that holds anything more. A folder also counts if
     * the code has a path that starts there.
     */
    List<Path> toTry(Path file, UsedFiles used) {
        List<Path> folders = new ArrayList<>();
        long filesBelow = 0;
        for (Path folder : above(file).toList()) {
            long count =
                    files.stream().filter(other -> other.startsWith(folder)).count();
            if (count > filesBelow || used.mentions(folder.relativize(file).getName(0) + "/")) {
                folders.add(folder);
            }
            filesBelow = count;
        }
        return folders;
    }

    /** Lists the folders that hold more than sources, at any depth. Those nearest to a place come first. */
    List<Path> withDataNear(Path place) {
        return files.stream()
                .filter(file -> Language.of(file.toString()).isEmpty())
                .flatMap(this::above)
                .distinct()
                .sorted(Comparator.comparingInt(
                        folder -> place.relativize(folder).getNameCount()))
                .limit(MOST_DATA_FOLDERS)
                .toList();
    }

    /** Lists the folder of a file, and each above it up to the top of the work. */
    Stream<Path> above(Path file) {
        return Stream.iterate(file.getParent(), folder -> folder.startsWith(root), Path::getParent);
    }

    /**
     * Returns the folder in which to run a teacher's command. It is the highest one that holds a file that the command
     * names. Failing that, it is the top of the work, below any archive or folder that holds all of it.
     */
    Path forCommand(List<String> command) {
        return files.stream()
                .flatMap(this::above)
                .distinct()
                .filter(folder -> command.stream().anyMatch(word -> new File(folder.toFile(), word).isFile()))
                .min(Comparator.comparingInt(Path::getNameCount))
                .orElseGet(this::top);
    }

    private Path top() {
        Path top = files.isEmpty() ? root : Objects.requireNonNull(files.get(0).getParent());
        for (Path file : files) {
            while (!file.startsWith(top)) {
                top = Objects.requireNonNull(top.getParent());
            }
        }
        return top;
    }
}
