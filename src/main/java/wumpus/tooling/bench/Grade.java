package wumpus.tooling.bench;

import com.google.gson.JsonObject;
import java.util.List;
import wumpus.text.Text;

/**
 * One row in the sheet of a class.
 *
 * @param label the student's name for a person to read, with the id
 * @param program the path of the graded program within the submission, or ""
 * @param notes the reasons for the status, a line each
 */
public record Grade(
        Score score, String label, String id, boolean late, String program, Status status, List<String> notes) {
    /** Tells a teacher which rows to open. Scripts rely on the words: see docs/bench.md. */
    public enum Status {
        OK,
        CHECK,
        FAILED,
        NOT_GRADED,
        BUILT_IN
    }

    /** Returns the row of a built-in agent. It has no id, so it matches no student in a gradebook. */
    public static Grade builtIn(Score score) {
        return new Grade(score, score.agent(), "", false, "", Status.BUILT_IN, List.of("a built-in agent"));
    }

    boolean hasScore() {
        return status != Status.NOT_GRADED;
    }

    String statusWord() {
        return status == Status.BUILT_IN ? "" : Text.word(status);
    }

    /** Returns what a sheet adds to a score, in the order of its columns. */
    JsonObject columns(long firstSeed) {
        JsonObject json = new JsonObject();
        json.addProperty("id", Text.oneLine(id));
        json.addProperty("late", late);
        json.addProperty("note", Text.oneLine(String.join("; ", notes)));
        json.addProperty("program", Text.oneLine(program));
        json.addProperty("seed", firstSeed);
        json.addProperty("status", statusWord());
        return json;
    }
}
