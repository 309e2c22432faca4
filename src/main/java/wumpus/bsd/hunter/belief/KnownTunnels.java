package wumpus.bsd.hunter.belief;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wumpus.bsd.hunter.protocol.Banner;

/** The tunnels that the hunter has seen, and those that the ring implies. */
final class KnownTunnels {
    private final Banner banner;
    private final Ring ring;
    private final Map<Integer, List<Integer>> seen = new HashMap<>();

    /** Starts with none. */
    KnownTunnels(Banner banner) {
        this.banner = banner;
        ring = new Ring(banner.rooms());
    }

    /** Returns the game's counts. */
    Banner banner() {
        return banner;
    }

    /** Returns what is known of the ring. */
    Ring ring() {
        return ring;
    }

    /** Notes all the exits of a room. */
    void see(int room, List<Integer> exits) {
        seen.put(room, exits);
        ring.see(room, exits);
    }

    /** Tells whether all the exits of a room are known. */
    boolean isSeen(int room) {
        return seen.containsKey(room);
    }

    /** Returns a room's known exits: all of them once it has been seen, and before that the two on the ring. */
    List<Integer> from(int room) {
        List<Integer> exits = seen.get(room);
        return exits != null ? exits : ring.exits(room);
    }
}
