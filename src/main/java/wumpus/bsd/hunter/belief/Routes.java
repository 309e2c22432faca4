package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The shortest ways along known tunnels from some rooms, found by breadth-first search. */
public final class Routes {
    /** The chance that an arrow gets to the end of a path, by the path's length. */
    private static final List<Double> ARRIVAL = List.of(0.0, 1.0, 1.0, 1.0, 0.8, 0.32);

    private final Chart chart;
    private final List<Room> reached;
    private final int[] steps;
    private final int[] cameFrom;

    /** Searches from the start rooms. It continues past another room only if {@code open} accepts it. */
    public Routes(Chart chart, List<Room> starts, Predicate<Room> open) {
        this.chart = chart;
        reached = new ArrayList<>(starts);
        steps = new int[chart.banner().rooms() + 1];
        cameFrom = new int[steps.length];
        Arrays.fill(steps, -1);
        starts.forEach(start -> steps[start.number()] = 0);
        for (int head = 0; head < reached.size(); head++) {
            Room room = reached.get(head);
            if (head < starts.size() || open.test(room)) {
                for (int next : room.tunnels()) {
                    if (steps[next] < 0) {
                        steps[next] = steps[room.number()] + 1;
                        cameFrom[next] = room.number();
                        reached.add(chart.room(next));
                    }
                }
            }
        }
    }

    /** Finds the paths of arrows, which can pass through any room. */
    public static Routes ofArrows(Chart chart, List<Room> starts) {
        return new Routes(chart, starts, room -> true);
    }

    /** Returns the rooms reached, nearest first: the starts, the open rooms, and the rooms that stopped the search. */
    public List<Room> reached() {
        return Collections.unmodifiableList(reached);
    }

    /** Returns the path to a reached room. It includes that room, but not the start. */
    public List<Integer> to(int room) {
        List<Integer> path = new ArrayList<>();
        for (int at = room; steps[at] > 0; at = cameFrom[at]) {
            path.add(0, at);
        }
        return path;
    }

    /** Returns the previous room on the path to a reached room, which must not be a start. */
    public Room before(Room room) {
        return chart.room(cameFrom[room.number()]);
    }

    /** Returns the number of tunnels to a room: 0 for a start, and -1 if it was not reached. */
    public int distance(int room) {
        return steps[room];
    }

    /** Returns the chance that an arrow sent to a room gets there. */
    public double arrival(int room) {
        return steps[room] >= 0 && steps[room] < ARRIVAL.size() ? ARRIVAL.get(steps[room]) : 0;
    }
}
