import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An agent for the grid game, to copy and improve. You only need to change {@link #act}. See docs/your-agent.md.
 *
 * <pre>java -jar target/wumpus.jar bench --command "java examples/Agent.java"</pre>
 *
 * A new Agent is made for each game. Standard output is for replies only, so print your messages to System.err.
 */
public class Agent {
    enum Direction { NORTH, EAST, SOUTH, WEST }

    enum Percept { STENCH, WINGS, BREEZE, GLIMMER }

    /** What has just happened. BUMPED and NO_ARROWS mean that the action was refused. */
    enum Event { START, MOVED, TOOK_GOLD, HIT, MISSED, BUMPED, NO_ARROWS }

    /** Rows and columns count from 1, at the top left. */
    record Room(int row, int column) {
        Room next(Direction direction) {
            return switch (direction) {
                case NORTH -> new Room(row - 1, column);
                case EAST -> new Room(row, column + 1);
                case SOUTH -> new Room(row + 1, column);
                case WEST -> new Room(row, column - 1);
            };
        }

        boolean isInside(int size) {
            return row >= 1 && row <= size && column >= 1 && column <= size;
        }
    }

    /** All that the agent is told in a turn. batRooms are the rooms where bats picked it up on the way here. */
    record Observation(
            int size,
            int turn,
            Room room,
            int arrows,
            boolean hasGold,
            boolean wumpusAlive,
            Event event,
            List<Room> batRooms,
            Set<Percept> percepts) {}

    sealed interface Action {}

    record Move(Direction direction) implements Action {}

    record Shoot(Direction direction) implements Action {}

    record Resign() implements Action {}

    final Set<Room> visited = new HashSet<>();
    final Deque<Direction> wayBack = new ArrayDeque<>();
    int shots;

    /**
     * Chooses the next action. This agent goes deeper from each room with no warning, and otherwise steps back. It
     * fires at a stench. When it is back at the rope with no safe room left, it resigns.
     */
    Action act(Observation seen) {
        visited.add(seen.room());
        boolean done = seen.hasGold() && !seen.wumpusAlive();
        boolean warned = seen.percepts().contains(Percept.BREEZE) || seen.percepts().contains(Percept.WINGS);

        for (int i = 0; i < 4 && !done; i++) {
            // After a miss, it tries another direction first.
            Direction direction = Direction.values()[(i + shots) % 4];
            Room next = seen.room().next(direction);
            boolean isNew = next.isInside(seen.size()) && !visited.contains(next);
            if (isNew && seen.percepts().contains(Percept.STENCH)) {
                shots++;
                return new Shoot(direction);
            }
            if (isNew && !warned) {
                wayBack.push(opposite(direction));
                return new Move(direction);
            }
        }
        return wayBack.isEmpty() ? new Resign() : new Move(wayBack.pop());
    }

    static Direction opposite(Direction direction) {
        return Direction.values()[(direction.ordinal() + 2) % 4];
    }

    // The rest of this file speaks the protocol. You do not need to read it.

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        Agent agent = null;
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            // A "hello" or a "result" needs no reply.
            if (Protocol.value(line, "type").equals("observation")) {
                Observation seen = Protocol.read(line);
                if (seen.event() == Event.START) {
                    agent = new Agent();
                }
                System.out.println(Protocol.write(agent.act(seen)));
                System.out.flush();
            }
        }
    }

    static class Protocol {
        static final Pattern WORD = Pattern.compile("[\\w-]+");

        static Observation read(String line) {
            Set<Percept> percepts = EnumSet.noneOf(Percept.class);
            for (String word : values(line, "percepts")) {
                percepts.add(Percept.valueOf(constant(word)));
            }
            return new Observation(
                    Integer.parseInt(value(line, "size")),
                    Integer.parseInt(value(line, "turn")),
                    rooms(values(line, "room")).get(0),
                    Integer.parseInt(value(line, "arrows")),
                    Boolean.parseBoolean(value(line, "hasGold")),
                    Boolean.parseBoolean(value(line, "wumpusAlive")),
                    Event.valueOf(constant(value(line, "event"))),
                    rooms(values(line, "batRooms")),
                    percepts);
        }

        static String write(Action action) {
            if (action instanceof Move move) {
                return reply("move", move.direction());
            } else if (action instanceof Shoot shoot) {
                return reply("shoot", shoot.direction());
            }
            return "{\"action\":\"resign\"}";
        }

        static String reply(String action, Direction direction) {
            return "{\"action\":\"" + action + "\",\"direction\":\"" + direction.name().toLowerCase(Locale.ROOT) + "\"}";
        }

        static String value(String line, String field) {
            Matcher word = WORD.matcher(line);
            word.find(start(line, field));
            return word.group();
        }

        /** Returns the numbers or the words in a field that holds a list, or a list of lists. */
        static List<String> values(String line, String field) {
            int start = start(line, field);
            int end = start;
            for (int depth = 0; end == start || depth > 0; end++) {
                depth += line.charAt(end) == '[' ? 1 : line.charAt(end) == ']' ? -1 : 0;
            }
            return WORD.matcher(line.substring(start, end)).results().map(MatchResult::group).toList();
        }

        static int start(String line, String field) {
            String name = "\"" + field + "\":";
            return line.indexOf(name) + name.length();
        }

        static List<Room> rooms(List<String> numbers) {
            List<Room> rooms = new ArrayList<>();
            for (int i = 0; i < numbers.size(); i += 2) {
                rooms.add(new Room(Integer.parseInt(numbers.get(i)), Integer.parseInt(numbers.get(i + 1))));
            }
            return rooms;
        }

        static String constant(String word) {
            return word.toUpperCase(Locale.ROOT).replace('-', '_');
        }
    }
}
