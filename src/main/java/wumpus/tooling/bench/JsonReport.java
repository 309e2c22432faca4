package wumpus.tooling.bench;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.function.Consumer;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
public final class JsonReport extends Report {
    public JsonReport(PrintWriter out, Consumer<String> remarks) {
        super(out, remarks);
    }

    @Override
    public void add(Row row) {
        Score score = row.score();
        JsonObject json = new JsonObject();
        json.addProperty("agent", score.agent());
        if (subject.size().isPresent()) {
            json.addProperty("size", subject.size().getAsInt());
        } else {
            json.addProperty("opponent", subject.opponent());
            json.addProperty("seed", subject.firstSeed());
        }
        if (row.hasScore()) {
            addResults(json, score);
        }
        if (isSheet) {
            json.addProperty("requested", score.requested());
            json.addProperty("stopped", score.endedEarly());
            row.columns(subject.firstSeed()).asMap().forEach(json::add);
        }
        out.println(json);
        out.flush();
        remarkIfEndedEarly(score);
    }

    private static void addResults(JsonObject json, Score score) {
        Tally tally = score.tally();
        JsonObject losses = new JsonObject();
        tally.losses().forEach(loss -> losses.addProperty(loss.getKey(), loss.getValue()));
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
    }
}
