package wumpus.tooling.handin;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import wumpus.tooling.link.Launch;

/**
 * One submission, ready to be graded.
 *
 * @param launch how to run its program, unless it has none
 * @param program the path of that program within the submission, or ""
 * @param notes why it has no program, or else which of its other programs play, crash or do not build
 * @param isComputersFault whether it has no program only because this computer failed
 * @param buildLog the file that has the output of the builds, and lists what was tried and skipped
 */
public record Submission(
        Student student,
        Optional<Launch> launch,
        String program,
        List<String> notes,
        boolean isComputersFault,
        Optional<Path> buildLog) {
    public static Submission failed(Student student, String note) {
        return new Submission(student, Optional.empty(), "", List.of(note), false, Optional.empty());
    }

    public String note() {
        return String.join("; ", notes);
    }

    /** Returns the text of the build log. */
    public String buildOutput() {
        return buildLog.filter(Files::exists)
                .map(file -> Uncheck.get(() -> Files.readString(file)))
                .orElse("");
    }
}
