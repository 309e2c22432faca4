package wumpus.bench;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
final class JsonReport implements Report {
    private final PrintWriter out;
    private final PrintStream aside;
    private Subject subject = new Subject(Optional.empty(), OptionalInt.empty(), OptionalLong.empty());

    /** Prints rows on {@code out}, and remarks on {@code aside}. */
    JsonReport(PrintWriter out, PrintStream aside) {
        this.out = out;
        this.aside = aside;
    }

    @Override
    public void group(String heading, Subject played) {
        subject = played;
    }

    @Override
    public void row(Row row) {
        try {
            write(new JsonWriter(out), row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
        out.flush();
    }

    @Override
    public void remark(String text) {
        text.lines().forEach(aside::println);
    }

    @Override
    public boolean isRead() {
        return !out.checkError();
    }

    private void write(JsonWriter json, Row row) throws IOException {
        Tally tally = row.tally();
        json.beginObject().name("agent").value(row.agent());
        if (subject.size().isPresent()) {
            json.name("size").value(subject.size().getAsInt());
        } else {
            json.name("opponent")
                    .value(subject.opponent().orElseThrow())
                    .name("seed")
                    .value(subject.seed().orElseThrow());
        }
        json.name("games").value(tally.games()).name("wins").value(tally.wins());
        json.name("losses").beginObject();
        for (Map.Entry<String, Long> loss : tally.losses()) {
            json.name(loss.getKey()).value(loss.getValue());
        }
        json.endObject();
        json.name("actions").value(tally.actions()).name("actionsPerWin").value(tally.actionsPerWin());
        if (row.versusBest().isPresent()) {
            json.name("requested").value(row.requested()).name("stopped").value(row.isShort());
            Interval gap = row.versusBest().get();
            json.name("versusBest").beginObject().name("difference").value(gap.estimate());
            json.name("low").value(gap.low()).name("high").value(gap.high()).endObject();
        }
        json.name("seconds").value(row.seconds()).endObject();
    }
}
