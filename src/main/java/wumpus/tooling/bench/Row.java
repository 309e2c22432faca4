package wumpus.tooling.bench;

import com.google.gson.JsonObject;
import java.util.List;
import wumpus.text.Text;

/**
 * One row of a report. Only a grade sheet shows the fields other than the score.
 *
 * @param label the student's name for a person to read, with the id
 * @param program the path of the graded program within the submission, or ""
 * @param notes the reasons for the status, a line each
 */
public record Row(
        Score score, String label, String id, boolean late, String program, Status status, List<String> notes) {
    /** Tells a teacher which submissions to look at. Scripts rely on the words: see docs/bench.md. */
    public enum Status {
        OK,
        CHECK,
        FAILED,
        NOT_GRADED,
        NONE
    }

    /** Returns a row for an agent that is not a student's. It has no id, so it matches no student in a gradebook. */
    public static Row of(Score score) {
        return new Row(score, score.agent(), "", false, "", Status.NONE, List.of("a built-in agent"));
    }

    boolean hasScore() {
        return status != Status.NOT_GRADED;
    }

    String statusWord() {
        return status == Status.NONE ? "" : Text.word(status);
    }

    /** Returns the extra columns of a grade sheet, in order. */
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
