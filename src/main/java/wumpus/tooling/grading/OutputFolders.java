package wumpus.tooling.grading;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.text.Text;
import wumpus.tooling.handin.BadFolderException;
import wumpus.tooling.handin.Student;

/**
 * The folders of {@code --log} and {@code --record}, in which each student has a folder.
 */
public record OutputFolders(Optional<Path> logs, Optional<Path> records) {
    /** Throws {@link BadFolderException} if one is a file. */
    public OutputFolders {
        for (Path folder : Stream.concat(logs.stream(), records.stream()).toList()) {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new BadFolderException("--log and --record take a folder, and " + folder + " is a file");
            }
        }
    }

    /** Returns the folder for a new log, or throws {@link BadFolderException} if it exists. */
    public Optional<Path> newLog(String name) {
        Optional<Path> log = logs.map(all -> all.resolve(name));
        if (log.isPresent() && Files.exists(log.get())) {
            throw new BadFolderException(log.get() + " already exists, and --log never overwrites anything");
        }
        return log;
    }

    /** Throws {@link BadFolderException} if a student has a log already. */
    public void refuseOldLogs(List<Student> all) {
        all.forEach(student -> newLog(nameFor(student, all)));
    }

    /** Returns the name of a student's folder. It has the id too, if another student has the same name. */
    static String nameFor(Student student, List<Student> all) {
        long withThisName = all.stream()
                .filter(other -> other.name().equalsIgnoreCase(student.name()))
                .count();
        return Text.oneLine(withThisName > 1 ? student.name() + " " + student.id() : student.name())
                .replaceAll("[<>:\"|?*\\\\]|^\\.|^$", "_");
    }
}
