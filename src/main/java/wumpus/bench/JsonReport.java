package wumpus.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import wumpus.text.Text;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
public final class JsonReport extends Report {
    private final boolean handedIn;
    private Map<String, JsonPrimitive> subject = Map.of();

    public JsonReport(PrintWriter out, Consumer<String> remarks, Mode mode) {
        super(out, remarks);
        handedIn = mode == Mode.HANDED_IN;
    }

    @Override
    public void startGroup(String heading, Subject played) {
        subject = played.json();
    }

    @Override
    void builtInRow(Row row) {
        if (!handedIn) {
            print(objectFor(row), row);
        }
        remarkIfEndedEarly(row, Optional.empty());
    }

    @Override
    void programRow(ProgramRow program) {
        Row row = program.row();
        Interval gap = program.versusBest();
        JsonObject versusBest = new JsonObject();
        versusBest.addProperty("difference", gap.estimate());
        versusBest.addProperty("low", gap.low());
        versusBest.addProperty("high", gap.high());
        JsonObject json = objectFor(row);
        json.addProperty("requested", row.requested());
        json.addProperty("stopped", row.endedEarly());
        json.add("versusBest", versusBest);
        addStudent(json, program.entrant(), program.note());
        print(json, row);
        remarkIfEndedEarly(row, program.stopReason());
    }

    @Override
    void notGraded(Entrant entrant, int games) {
        if (handedIn) {
            JsonObject json = objectFor(entrant.name());
            json.addProperty("requested", games);
            json.addProperty("stopped", true);
            addStudent(json, entrant, NOT_GRADED);
            print(json);
        }
        super.notGraded(entrant, games);
    }

    private JsonObject objectFor(String agent) {
        JsonObject json = new JsonObject();
        json.addProperty("agent", agent);
        subject.forEach(json::add);
        return json;
    }

    private JsonObject objectFor(Row row) {
        Tally tally = row.tally();
        JsonObject losses = new JsonObject();
        tally.losses().forEach(loss -> losses.addProperty(loss.getKey(), loss.getValue()));
        JsonObject json = objectFor(row.agent());
        json.addProperty("games", tally.games());
        json.addProperty("wins", tally.wins());
        json.add("losses", losses);
        json.addProperty("actions", tally.actions());
        json.addProperty("actionsPerWin", tally.actionsPerWin());
        return json;
    }

    private void addStudent(JsonObject json, Entrant entrant, String note) {
        if (handedIn) {
            json.addProperty("id", Text.oneLine(entrant.work().student().id()));
            json.addProperty("late", entrant.work().student().late());
            json.addProperty("note", Text.oneLine(note));
            json.addProperty("program", Text.oneLine(entrant.work().program()));
        }
    }

    private void print(JsonObject json, Row row) {
        json.addProperty("seconds", row.seconds());
        print(json);
    }

    private void print(JsonObject json) {
        out.println(json);
        out.flush();
    }
}
