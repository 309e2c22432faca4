package wumpus.tooling.bench;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.util.Map;
import java.util.function.Consumer;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
public final class JsonReport extends Report {
    private Map<String, JsonPrimitive> subject = Map.of();

    public JsonReport(PrintWriter out, Consumer<String> remarks) {
        super(out, remarks);
    }

    @Override
    public void startGroup(String heading, Subject played) {
        subject = played.json();
    }

    @Override
    public void add(Score score) {
        out.println(fields(score, subject));
        out.flush();
        remarkIfEndedEarly(score);
    }

    /** Returns the fields that say who played what. */
    public static JsonObject fields(String agent, Map<String, JsonPrimitive> subject) {
        JsonObject json = new JsonObject();
        json.addProperty("agent", agent);
        subject.forEach(json::add);
        return json;
    }

    public static JsonObject fields(Score score, Map<String, JsonPrimitive> subject) {
        Tally tally = score.tally();
        JsonObject losses = new JsonObject();
        tally.losses().forEach(loss -> losses.addProperty(loss.getKey(), loss.getValue()));
        JsonObject json = fields(score.agent(), subject);
        json.addProperty("games", tally.games());
        json.addProperty("wins", tally.wins());
        json.add("losses", losses);
        json.addProperty("actions", tally.actions());
        json.addProperty("actionsPerWin", tally.actionsPerWin());
        score.versusBest().ifPresent(gap -> {
            JsonObject versusBest = new JsonObject();
            versusBest.addProperty("difference", gap.estimate());
            versusBest.addProperty("low", gap.low());
            versusBest.addProperty("high", gap.high());
            json.addProperty("requested", score.requested());
            json.addProperty("stopped", score.endedEarly());
            json.add("versusBest", versusBest);
        });
        json.addProperty("seconds", score.seconds());
        return json;
    }
}
