import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An agent for the grid game, to copy and improve. See docs/your-agent.md.
 *
 * <pre>java -jar target/wumpus.jar bench --command "java examples/Agent.java"</pre>
 *
 * It goes deeper from each room with no warning, and otherwise steps back. It fires at a stench. When it is back at the
 * rope with nothing safe left, it resigns. Standard output is for replies only.
 */
public class Agent {
    record Room(int row, int column) {}

    /** Opposite directions are two places apart. */
    static final List<String> WAYS = List.of("north", "east", "south", "west");

    static final int[] DOWN = {-1, 0, 1, 0};
    static final int[] RIGHT = {0, 1, 0, -1};
    static final Pattern PLACE = Pattern.compile("\"size\":(\\d+).*\"room\":\\[(\\d+),(\\d+)]");

    final Set<Room> visited = new HashSet<>();
    final Deque<Integer> wayBack = new ArrayDeque<>();
    int shots;

    /** Answers an observation. Its JSON is simple enough to search as text. */
    String act(String seen) {
        Matcher place = PLACE.matcher(seen);
        place.find();
        int size = Integer.parseInt(place.group(1));
        Room here = new Room(Integer.parseInt(place.group(2)), Integer.parseInt(place.group(3)));
        visited.add(here);
        boolean done = seen.contains("\"hasGold\":true") && seen.contains("\"wumpusAlive\":false");
        boolean quiet = !seen.contains("breeze") && !seen.contains("wings");

        for (int turned = 0; turned < 4 && !done; turned++) {
            int way = (turned + shots) % 4; // After a miss, it tries another direction first.
            Room next = new Room(here.row() + DOWN[way], here.column() + RIGHT[way]);
            boolean inside = next.row() >= 1 && next.row() <= size && next.column() >= 1 && next.column() <= size;
            if (inside && !visited.contains(next) && seen.contains("stench")) {
                shots++;
                return reply("shoot", way);
            }
            if (inside && !visited.contains(next) && quiet) {
                wayBack.push((way + 2) % 4);
                return reply("move", way);
            }
        }
        return wayBack.isEmpty() ? "{\"action\":\"resign\"}" : reply("move", wayBack.pop());
    }

    static String reply(String action, int way) {
        return "{\"action\":\"" + action + "\",\"direction\":\"" + WAYS.get(way) + "\"}";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        Agent agent = new Agent();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.contains("\"event\":\"start\"")) {
                agent = new Agent();
            }
            if (line.contains("\"type\":\"observation\"")) { // A "hello" or a "result" needs no reply.
                System.out.println(agent.act(line));
                System.out.flush();
            }
        }
    }
}
