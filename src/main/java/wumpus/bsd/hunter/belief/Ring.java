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
    private Experience.RingKind kind;

    /** Starts with every hop, unless no ring is expected. */
    Ring(int rooms, Experience.RingKind expected) {
        this.rooms = rooms;
        this.kind = expected;
        for (int hop = 1; 2 * hop <= rooms && expected != Experience.RingKind.ABSENT; hop++) {
            hops.add(hop);
        }
    }

    /** Drops the hops that a room's exits rule out. In a cave with no ring, that is soon all of them. */
    void see(int room, List<Integer> exits) {
        // A hop of half the cave lists one room twice.
        hops.removeIf(hop -> !exits.containsAll(exits(room, hop))
                || (2 * hop == rooms && Collections.frequency(exits, along(room, hop, rooms)) < 2));
        if (hops.isEmpty()) {
            disbelieve();
        } else if (hops().isEmpty()) {
            kind = Experience.RingKind.BROKEN;
        }
    }

    /** Gives up on there being a ring. */
    void disbelieve() {
        hops.clear();
        kind = Experience.RingKind.ABSENT;
    }

    /** Returns the most that can still be expected of this opponent's rings. */
    Experience.RingKind kind() {
        return kind;
    }

    /** Returns the hops that still fit, and are of the kind expected. */
    List<Integer> hops() {
        return hops.stream()
                .filter(hop -> kind != Experience.RingKind.WHOLE || greatestCommonDivisor(hop, rooms) == 1)
                .toList();
    }

    /** Returns a room's two exits on a ring. */
    List<Integer> exits(int room, int hop) {
        return List.of(along(room, hop, rooms), along(room, -hop, rooms));
    }

    /** Tells whether a hop that fits takes in every room. */
    boolean mayBeWhole() {
        return hops.stream().anyMatch(hop -> greatestCommonDivisor(hop, rooms) == 1);
    }

    private static int along(int room, int hop, int rooms) {
        return Math.floorMod(room - 1 + hop, rooms) + 1;
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
