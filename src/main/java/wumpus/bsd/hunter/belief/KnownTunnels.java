package wumpus.bsd.hunter.belief;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wumpus.bsd.hunter.protocol.Banner;

/** The tunnels that the hunter has seen, and those that follow from the ring or from all tunnels being two-way. */
final class KnownTunnels {
    private final Banner banner;
    private final Ring ring;
    private final Map<Integer, List<Integer>> seen = new TreeMap<>();
    private List<Integer> hops = List.of();
    private boolean oneWay;

    KnownTunnels(Banner banner, Experience experience) {
        this.banner = banner;
        ring = new Ring(banner.rooms(), experience);
    }

    Banner banner() {
        return banner;
    }

    Ring ring() {
        return ring;
    }

    /** Notes all the exits of a room. */
    void see(int room, List<Integer> exits) {
        seen.put(room, exits);
        seen.forEach((other, its) -> oneWay |= its.contains(room) != exits.contains(other));
        ring.see(room, exits);
        hops = ring.hops();
    }

    /** Stops assuming unseen tunnels, because an arrow has shown that one of them does not exist. */
    void dropAssumptions() {
        oneWay |= areAllTwoWay();
        ring.ruleOut();
        hops = List.of();
    }

    /**
     * Tells whether to assume that all tunnels are two-way. A cave with no ring is probably the classic dodecahedron.
     */
    boolean areAllTwoWay() {
        return !oneWay && hops.isEmpty();
    }

    boolean isSeen(int room) {
        return seen.containsKey(room);
    }

    /** Returns all the exits of a seen room. For any other room, returns the exits that can be deduced. */
    List<Integer> from(int room) {
        List<Integer> exits = seen.get(room);
        if (exits != null) {
            return exits;
        }
        if (areAllTwoWay()) {
            return seen.entrySet().stream()
                    .filter(other -> other.getValue().contains(room))
                    .map(Map.Entry::getKey)
                    .limit(banner.tunnels())
                    .toList();
        }
        return hops.size() == 1 ? ring.exits(room, hops.get(0)) : List.of();
    }
}
