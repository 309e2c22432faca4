package wumpus.tooling.grading;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.util.Map;
import java.util.TreeMap;
import wumpus.text.Text;
import wumpus.tooling.bench.JsonReport;
import wumpus.tooling.bench.Score;
import wumpus.tooling.bench.Series;
import wumpus.tooling.handin.Student;

/** Grades as one JSON object a line. */
public final class JsonSheet extends Sheet {
    public JsonSheet(PrintWriter out, int games) {
        super(out, games);
    }

    @Override
    void add(Series series, Grade grade) {
        Student student = grade.work().student();
        Map<String, JsonPrimitive> subject = new TreeMap<>(series.subject().json());
        // The seed of a sheet is its last field.
        subject.remove("seed");
        JsonObject json = grade.score()
                .map(score -> JsonReport.fields(score, subject))
                .orElseGet(() -> JsonReport.fields(Text.oneLine(student.name()), subject));
        json.addProperty("requested", games);
        json.addProperty("stopped", grade.score().map(Score::endedEarly).orElse(true));
        json.addProperty("id", Text.oneLine(student.id()));
        json.addProperty("late", student.late());
        json.addProperty("note", Text.oneLine(grade.note()));
        json.addProperty("program", Text.oneLine(grade.work().program()));
        json.addProperty("seed", series.seed(0));
        out.println(json);
        out.flush();
    }
}
