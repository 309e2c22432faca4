package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The ring that {@code wump} digs first: for some hop, every room is linked both ways to the rooms that far above and
 * below it. One room's exits usually give the hop away, and with it two exits of every room in the cave.
 */
final class Ring {
    private final int rooms;
    private final List<Integer> hops = new ArrayList<>();

    /** Starts with every hop that would pass through all rooms. */
    Ring(int rooms) {
        this.rooms = rooms;
        for (int hop = 1; 2 * hop < rooms; hop++) {
            if (greatestCommonDivisor(hop, rooms) == 1) {
                hops.add(hop);
            }
        }
    }

    /** Drops the hops that a room's exits rule out. In a cave with no ring, that is soon all of them. */
    void see(int room, List<Integer> exits) {
        hops.removeIf(hop -> !exits.containsAll(exits(room, hop)));
    }

    /** Gives up on there being a ring. */
    void disbelieve() {
        hops.clear();
    }

    /** Returns the hops that still fit. */
    List<Integer> hops() {
        return Collections.unmodifiableList(hops);
    }

    /** Returns a room's two exits on the ring, or none while the hop is in doubt. */
    List<Integer> exits(int room) {
        return hops.size() == 1 ? exits(room, hops.get(0)) : List.of();
    }

    /** Returns the room one hop on from another, where the hop may be negative. */
    static int along(int room, int hop, int rooms) {
        return Math.floorMod(room - 1 + hop, rooms) + 1;
    }

    private List<Integer> exits(int room, int hop) {
        return List.of(along(room, hop, rooms), along(room, -hop, rooms));
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
