package wumpus.tooling.handin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import wumpus.tooling.link.Launch;

/**
 * One student's work, ready to be graded.
 *
 * @param launch how to run its program, unless it has none
 * @param program the path of that program within the work, or ""
 * @param notes why it has no program, and what a teacher should know of its other files
 * @param isComputersFault whether it has no program only because this computer failed
 * @param buildLog the file that has all that building said, if there was a build
 */
public record Work(
        Student student,
        Optional<Launch> launch,
        String program,
        List<String> notes,
        boolean isComputersFault,
        Optional<Path> buildLog) {
    public static Work failed(Student student, String note) {
        return new Work(student, Optional.empty(), "", List.of(note), false, Optional.empty());
    }

    public String note() {
        return String.join("; ", notes);
    }

    /** Returns all that building said. */
    public String buildOutput() {
        return buildLog.filter(Files::exists)
                .map(file -> Uncheck.get(() -> Files.readString(file)))
                .orElse("");
    }
}
