package wumpus.handin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import wumpus.link.Launch;

/**
 * One student's work, ready to be graded.
 *
 * @param launch how to run its program, unless it has none
 * @param program the path of that program within the work, or ""
 * @param note why it has no program, or what a teacher should know of the choice, or ""
 * @param isComputersFault whether it has no program only because this computer failed
 * @param buildLog the file that has all that building said, if there was a build
 */
public record Work(
        Student student,
        Optional<Launch> launch,
        String program,
        String note,
        boolean isComputersFault,
        Optional<Path> buildLog) {
    public static Work failed(Student student, String note) {
        return new Work(student, Optional.empty(), "", note, false, Optional.empty());
    }

    /** Returns all that building said. */
    public String buildOutput() {
        return buildLog.filter(Files::exists)
                .map(file -> Uncheck.get(() -> Files.readString(file)))
                .orElse("");
    }
}
