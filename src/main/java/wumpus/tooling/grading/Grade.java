package wumpus.tooling.grading;

import java.util.List;
import java.util.Optional;
import wumpus.text.Text;
import wumpus.tooling.bench.Score;
import wumpus.tooling.handin.Student;
import wumpus.tooling.handin.Work;

/**
 * One student's row in the sheet.
 *
 * @param score nothing if the work was not graded
 * @param notes what a teacher should know, a line each
 */
record Grade(Work work, Optional<Score> score, List<String> notes) {
    String note() {
        return Text.oneLine(String.join("; ", notes));
    }

    static Grade none(Work work, String cause) {
        return new Grade(work, Optional.empty(), List.of("not graded: " + cause));
    }

    /** Returns the row of a built-in agent. It has no id, so it matches no student in a gradebook. */
    static Grade builtIn(Score score) {
        return new Grade(
                Work.failed(new Student(score.agent(), "", false), ""),
                Optional.of(score),
                List.of("a built-in agent"));
    }

    boolean isBuiltIn() {
        return work.student().id().isEmpty();
    }
}
