package wumpus.bench;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import wumpus.handin.Student;
import wumpus.text.Text;

/** Rows as one JSON object a line. Scripts rely on the fields: see docs/bench.md. */
final class JsonReport extends Report {
    private final boolean handedIn;
    private Subject subject = new Subject(Optional.empty(), OptionalInt.empty(), OptionalLong.empty());

    /** Writes some fields of an object. */
    private interface Fields {
        void write(JsonWriter json) throws IOException;
    }

    JsonReport(PrintWriter out, Consumer<String> remarks, List<Entrant> entrants) {
        super(out, remarks);
        handedIn = areHandedIn(entrants);
    }

    @Override
    public void startGroup(String heading, Subject played) {
        subject = played;
    }

    @Override
    void builtInRow(Row row) {
        if (!handedIn) {
            printObject(row, json -> {});
        }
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
            writeStudent(json, program.entrant(), program.note());
        });
        remarkIfEndedEarly(row, program.stopReason());
    }

    @Override
    void notGraded(Entrant entrant, int games) {
        if (handedIn) {
            print(json -> {
                writeSubject(json.name("agent").value(entrant.name()));
                json.name("requested").value(games).name("stopped").value(true);
                writeStudent(json, entrant, NOT_GRADED);
            });
        }
        super.notGraded(entrant, games);
    }

    private void printObject(Row row, Fields extraFields) {
        print(json -> {
            writeCommonFields(json, row);
            extraFields.write(json);
            json.name("seconds").value(row.seconds());
        });
    }

    private void print(Fields fields) {
        try {
            JsonWriter json = new JsonWriter(out).beginObject();
            fields.write(json);
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        out.println();
        out.flush();
    }

    private static void writeStudent(JsonWriter json, Entrant entrant, String note) throws IOException {
        if (entrant.work().isPresent()) {
            Student student = entrant.work().get().student();
            json.name("id")
                    .value(Text.oneLine(student.id()))
                    .name("late")
                    .value(student.late())
                    .name("note")
                    .value(Text.oneLine(note));
        }
    }

    private void writeSubject(JsonWriter json) throws IOException {
        if (subject.size().isPresent()) {
            json.name("size").value(subject.size().getAsInt());
        } else {
            json.name("opponent")
                    .value(subject.opponent().orElseThrow())
                    .name("seed")
                    .value(subject.seed().orElseThrow());
        }
    }

    private void writeCommonFields(JsonWriter json, Row row) throws IOException {
        Tally tally = row.tally();
        writeSubject(json.name("agent").value(row.agent()));
        json.name("games").value(tally.games()).name("wins").value(tally.wins());
        json.name("losses").beginObject();
        for (Map.Entry<String, Long> loss : tally.losses()) {
            json.name(loss.getKey()).value(loss.getValue());
        }
        json.endObject();
        json.name("actions").value(tally.actions()).name("actionsPerWin").value(tally.actionsPerWin());
    }
}
