package wumpus.handin;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.link.Program;

/**
 * One entrant's work, ready to be graded.
 *
 * @param launch how to run its program, unless it has none
 * @param program the path of that program within work that was handed in, or ""
 * @param note why it has no program, or what a teacher should know of the choice, or ""
 * @param buildLog the file that has all that building said, if there was a build
 */
public record Work(
        Student student, Optional<Program.Launch> launch, String program, String note, Optional<Path> buildLog) {
    /** Returns the work for a command that the user has named. */
    public static Work of(String name, Program.Launch launch) {
        return new Work(Student.named(name), Optional.of(launch), "", "", Optional.empty());
    }
}
