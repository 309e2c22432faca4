package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * The ring of tunnels that {@code wump} digs first. It picks a number, the "hop", and joins each room r both ways to
 * rooms r + hop and r - hop, wrapping around. One room's exits usually show the hop, and so two exits of every room.
 *
 * <p>Some versions allow any hop. The ring may then be several smaller rings, and with a hop of zero every room has two
 * tunnels to itself.
 */
final class Ring {
    /** One room can fit a hop by chance. This many rooms hardly ever do. */
    private static final int CONVINCING_ROOMS = 3;

    private final int rooms;
    private final Experience experience;
    private final List<Integer> hops = new ArrayList<>();
    private int roomsSeen;

    Ring(int rooms, Experience experience) {
        this.rooms = rooms;
        this.experience = experience;
        for (int hop = 0; 2 * hop <= rooms; hop++) {
            hops.add(hop);
        }
    }

    /** Drops the hops that a room's exits rule out. In a cave with no ring, that is soon all of them. */
    void see(int room, List<Integer> exits) {
        roomsSeen++;
        // With a hop of zero or of half the rooms, both ring exits are the same room, so it must be listed twice.
        hops.removeIf(hop -> !exits.containsAll(exits(room, hop))
                || (2 * hop % rooms == 0 && Collections.frequency(exits, along(room, hop)) < 2));
    }

    /** Concludes that this cave has no ring. */
    void ruleOut() {
        hops.clear();
    }

    /** Returns the hops to rely on. If a hop that joins all rooms fits, the others are left out. */
    List<Integer> hops() {
        if (!experience.expectsRing() && roomsSeen < CONVINCING_ROOMS) {
            return List.of();
        }
        List<Integer> whole = hops.stream().filter(this::joinsAllRooms).toList();
        return whole.isEmpty() ? List.copyOf(hops) : whole;
    }

    /** Returns a room's two exits on a ring. */
    List<Integer> exits(int room, int hop) {
        return List.of(along(room, hop), along(room, -hop));
    }

    boolean mayBeWhole() {
        return hops().stream().anyMatch(this::joinsAllRooms);
    }

    /** Returns how many caves in a row, including this one, had no ring. A game too short to tell is not counted. */
    int ringlessCaves() {
        if (hops.isEmpty()) {
            return Math.min(Experience.CONVINCING_CAVES, experience.ringlessCaves() + 1);
        }
        return roomsSeen >= CONVINCING_ROOMS ? 0 : experience.ringlessCaves();
    }

    private boolean joinsAllRooms(int hop) {
        return greatestCommonDivisor(hop, rooms) == 1;
    }

    private int along(int room, int hop) {
        return Math.floorMod(room - 1 + hop, rooms) + 1;
    }

    private static int greatestCommonDivisor(int a, int b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
