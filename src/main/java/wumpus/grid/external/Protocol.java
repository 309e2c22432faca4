package wumpus.grid.external;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Action;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.text.Text;

/** The lines of the protocol, version 1. Programs rely on them: fields may be added, and none may change. */
final class Protocol {
    static final String GREETING = "{\"type\":\"hello\",\"protocol\":\"wumpus-grid\",\"version\":1}";

    /** The cause of loss, and the ending, of a game that the program gave up. */
    static final String RESIGNED = "resigned";

    /** What a line from a program means. */
    sealed interface Reply {
        /** It takes an action. */
        record Act(Action action) implements Reply {}

        /** It gives the game up. */
        record Resign() implements Reply {}

        /** It cannot be understood. {@code why} follows "the program" in a sentence. */
        record Unreadable(String why) implements Reply {}
    }

    /** Writes the fields of one line. */
    private interface Fields {
        void write(JsonWriter json) throws IOException;
    }

    private Protocol() {}

    /** Returns the line that asks for an action, after a turn or after an action that was refused. */
    static String observation(Journal journal, Optional<Refusal> refusal) {
        return line("observation", json -> {
            Observation now = journal.now();
            writeState(json, journal);
            json.name("event").value(refusal.map(Protocol::word).orElseGet(() -> event(journal)));
            writeRooms(json.name("batRooms"), refusal.isPresent() ? List.of() : now.liftedFrom());
            json.name("percepts").beginArray();
            for (Percept percept : now.percepts().list()) {
                json.value(percept.word());
            }
            json.endArray();
        });
    }

    /** Returns the line that tells how a game ended. If it is not over, the program has resigned. */
    static String result(Journal journal) {
        return line("result", json -> {
            json.name("won").value(journal.isWon());
            json.name("ending").value(journal.now().ending().map(Ending::word).orElse(RESIGNED));
            writeState(json, journal);
            json.name("event").value(event(journal));
            writeRooms(json.name("batRooms"), journal.now().liftedFrom());
        });
    }

    /** Reads a reply. Fields other than the action and the direction are ignored. */
    static Reply read(String line) {
        Optional<Map<String, String>> fields = fieldsOf(line);
        if (fields.isEmpty()) {
            return new Reply.Unreadable(
                    "sent a line that is not strict JSON like {\"action\":\"move\",\"direction\":\"north\"}"
                            + " (print other messages to standard error)");
        }
        String kind = fields.get().get("action");
        String direction = fields.get().get("direction");
        if ("resign".equals(kind)) {
            return new Reply.Resign();
        }
        if (!"move".equals(kind) && !"shoot".equals(kind)) {
            return unknown("action", kind, "move, shoot or resign");
        }
        return Action.named(kind + " " + direction)
                .<Reply>map(Reply.Act::new)
                .orElseGet(() -> unknown("direction", direction, "north, east, south or west"));
    }

    private static Reply unknown(String field, @Nullable String value, String valid) {
        return new Reply.Unreadable(
                (value == null ? "sent no " + field : "sent the unknown " + field + " " + Text.quote(value))
                        + " (it must be " + valid + ")");
    }

    /** Returns the text fields of a line, if it is one JSON object. */
    private static Optional<Map<String, String>> fieldsOf(String reply) {
        Map<String, String> fields = new HashMap<>();
        // Some shells start a program's output with a byte-order mark, which the reader skips.
        try (JsonReader json = new JsonReader(new StringReader(reply))) {
            json.setStrictness(Strictness.STRICT);
            json.beginObject();
            while (json.hasNext()) {
                String name = json.nextName();
                if (json.peek() == JsonToken.STRING) {
                    fields.put(name, json.nextString());
                } else {
                    json.skipValue();
                }
            }
            json.endObject();
            return json.peek() == JsonToken.END_DOCUMENT ? Optional.of(fields) : Optional.empty();
        } catch (IOException | IllegalStateException notAnObject) {
            return Optional.empty();
        }
    }

    private static String line(String type, Fields fields) {
        StringWriter text = new StringWriter();
        try (JsonWriter json = new JsonWriter(text)) {
            fields.write(json.beginObject().name("type").value(type));
            json.endObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static void writeState(JsonWriter json, Journal journal) throws IOException {
        Observation now = journal.now();
        json.name("size").value(journal.size()).name("turn").value(journal.turn());
        writeRoom(json.name("room"), now.room());
        json.name("arrows")
                .value(now.arrows())
                .name("hasGold")
                .value(now.hasGold())
                .name("wumpusAlive")
                .value(now.wumpusAlive());
    }

    private static void writeRooms(JsonWriter json, List<Position> rooms) throws IOException {
        json.beginArray();
        for (Position room : rooms) {
            writeRoom(json, room);
        }
        json.endArray();
    }

    private static void writeRoom(JsonWriter json, Position room) throws IOException {
        json.beginArray().value(room.row() + 1L).value(room.column() + 1L).endArray();
    }

    private static String event(Journal journal) {
        return switch (journal.now().news()) {
            case NONE -> journal.turn() == 0 ? "start" : "moved";
            case TOOK_GOLD -> "took-gold";
            case HIT -> "hit";
            case MISSED -> "missed";
        };
    }

    private static String word(Refusal refusal) {
        return switch (refusal) {
            case WALL -> "bumped";
            case NO_ARROWS -> "no-arrows";
        };
    }
}
