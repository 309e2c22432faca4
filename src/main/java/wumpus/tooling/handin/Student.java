package wumpus.tooling.handin;

import java.util.ArrayList;
import java.util.List;
import wumpus.text.Text;

/**
 * The author of a submission.
 *
 * @param id the course system's, or else the name of the student's folder
 */
public record Student(String name, String id, boolean late) {
    /** Returns a student who is known only by a name. */
    public static Student named(String name) {
        return new Student(name, name, false);
    }

    /** Returns the name with the id, and says if the submission was late. */
    public String label() {
        List<String> details = new ArrayList<>(id.isEmpty() || id.equals(name) ? List.of() : List.of(id));
        if (late) {
            details.add("late");
        }
        return Text.oneLine(details.isEmpty() ? name : name + " (" + String.join(", ", details) + ")");
    }
}
