package wumpus.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.handin.Work;
import wumpus.link.Program;
import wumpus.text.Text;

/**
 * An outside program in a benchmark.
 *
 * @param name its row's name
 * @param launch how to run it. Only handed-in work with a fault has none.
 * @param work the handed-in work that it was built from, if any
 * @param log its own folder for logs, if they are kept
 * @param records where to save its lost games, if anywhere
 */
public record Entrant(
        String name, Optional<Program.Launch> launch, Optional<Work> work, Optional<Path> log, Optional<Path> records) {
    /** Returns the name with the student's id, and says if she was late. */
    String label() {
        List<String> details = new ArrayList<>();
        work.map(Work::student).ifPresent(student -> {
            if (!student.id().equals(student.name())) {
                details.add(Text.oneLine(student.id()));
            }
            if (student.late()) {
                details.add("late");
            }
        });
        return details.isEmpty() ? name : name + " (" + String.join(", ", details) + ")";
    }
}
