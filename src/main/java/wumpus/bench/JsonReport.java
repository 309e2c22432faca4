package wumpus.bench;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
final class JsonReport extends Report {
    private Subject subject = new Subject(Optional.empty(), OptionalInt.empty(), OptionalLong.empty());

    /** Writes some fields of an object. */
    private interface Fields {
        void write(JsonWriter json) throws IOException;
    }

    JsonReport(PrintWriter out, Consumer<String> remarks) {
        super(out, remarks);
    }

    @Override
    public void startGroup(String heading, Subject played) {
        subject = played;
    }

    @Override
    void builtInRow(Row row) {
        printObject(row, json -> {});
        remarkIfEndedEarly(row, Optional.empty());
    }

    @Override
    void programRow(ProgramRow program) {
        Row row = program.row();
        Interval gap = program.versusBest();
        printObject(row, json -> {
            json.name("requested").value(row.requested()).name("stopped").value(row.endedEarly());
            json.name("versusBest").beginObject().name("difference").value(gap.estimate());
            json.name("low").value(gap.low()).name("high").value(gap.high()).endObject();
        });
        remarkIfEndedEarly(row, program.stopReason());
    }

    private void printObject(Row row, Fields extraFields) {
        try {
            JsonWriter json = new JsonWriter(out).beginObject();
            writeCommonFields(json, row);
            extraFields.write(json);
            json.name("seconds").value(row.seconds()).endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
        out.flush();
    }

    private void writeCommonFields(JsonWriter json, Row row) throws IOException {
        Tally tally = row.tally();
        json.name("agent").value(row.agent());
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
    }
}
