package wumpus.tooling.gridprogram;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Action;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.player.Refusal;
import wumpus.text.Text;

/** The lines of the protocol, version 1. Programs rely on them: fields may be added, and none may change. */
final class Protocol {
    static final String GREETING = "{\"type\":\"hello\",\"protocol\":\"wumpus-grid\",\"version\":1}";

    /** The cause of loss, and the ending, of a game in which the program resigned. */
    static final String RESIGNED = "resigned";

    /** What a line from a program means. */
    sealed interface Reply {
        /** The program moves or shoots. */
        record Act(Action action) implements Reply {}

        /** The program gives up this game. */
        record Resign() implements Reply {}

        /** The line is invalid. {@code why} completes a sentence that starts with "the program". */
        record Unreadable(String why) implements Reply {}
    }

    private Protocol() {}

    /** Returns the line that asks for an action, after a turn or after an action that was refused. */
    static String observation(Journal journal, Optional<Refusal> refusal) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "observation");
        addState(json, journal, refusal);
        JsonArray percepts = new JsonArray();
        journal.now().percepts().list().forEach(percept -> percepts.add(percept.word()));
        json.add("percepts", percepts);
        return json.toString();
    }

    /** Returns the line that tells how a game ended. If it is not over, the program has resigned. */
    static String result(Journal journal) {
        JsonObject json = new JsonObject();
        json.addProperty("type", "result");
        json.addProperty("won", journal.isWon());
        json.addProperty("ending", journal.now().ending().map(Ending::word).orElse(RESIGNED));
        addState(json, journal, Optional.empty());
        return json.toString();
    }

    /** Reads a reply. Fields other than the action and the direction are ignored. */
    static Reply read(String line) {
        Optional<Map<String, String>> fields = fieldsOf(line);
        if (fields.isEmpty()) {
            return new Reply.Unreadable("sent " + Text.quote(line)
                    + ", which is not strict JSON like {\"action\":\"move\",\"direction\":\"north\"}"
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

    private static void addState(JsonObject json, Journal journal, Optional<Refusal> refusal) {
        Observation now = journal.now();
        json.addProperty("size", journal.size());
        json.addProperty("turn", journal.turn());
        json.add("room", rowAndColumn(now.room()));
        json.addProperty("arrows", now.arrows());
        json.addProperty("hasGold", now.hasGold());
        json.addProperty("wumpusAlive", now.wumpusAlive());
        json.addProperty("event", refusal.map(Protocol::word).orElseGet(() -> event(journal)));
        JsonArray batRooms = new JsonArray();
        if (refusal.isEmpty()) {
            now.liftedFrom().forEach(room -> batRooms.add(rowAndColumn(room)));
        }
        json.add("batRooms", batRooms);
    }

    private static JsonArray rowAndColumn(Position room) {
        JsonArray numbers = new JsonArray();
        numbers.add(room.row() + 1);
        numbers.add(room.column() + 1);
        return numbers;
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
