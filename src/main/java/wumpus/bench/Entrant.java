package wumpus.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.handin.Student;
import wumpus.handin.Work;
import wumpus.text.Text;

/**
 * An outside program in a benchmark.
 *
 * @param log its own folder for logs, if they are kept
 * @param records where to save its lost games, if anywhere
 */
public record Entrant(Work work, Optional<Path> log, Optional<Path> records) {
    String name() {
        return Text.oneLine(work.student().name());
    }

    /** Returns the name with the student's id, and says if the work was late. */
    String label() {
        Student student = work.student();
        List<String> details =
                new ArrayList<>(student.id().equals(student.name()) ? List.of() : List.of(Text.oneLine(student.id())));
        if (student.late()) {
            details.add("late");
        }
        return details.isEmpty() ? name() : name() + " (" + String.join(", ", details) + ")";
    }
}
