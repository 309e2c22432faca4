package wumpus.bsd.hunter.belief;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import wumpus.bsd.hunter.protocol.Banner;

/** The tunnels that the hunter has seen, and those that the ring implies. Where all are two-way, so does a seen one. */
final class KnownTunnels {
    private final Banner banner;
    private final Ring ring;
    private final Map<Integer, List<Integer>> seen = new TreeMap<>();
    private List<Integer> hops = List.of();
    private boolean oneWay;

    /** Starts with none. */
    KnownTunnels(Banner banner, Experience experience) {
        this.banner = banner;
        ring = new Ring(banner.rooms(), experience);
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
        seen.forEach((other, its) -> oneWay |= its.contains(room) != exits.contains(other));
        ring.see(room, exits);
        hops = ring.hops();
    }

    /** Learns that an arrow missed a tunnel that was only implied, and stops trusting whatever implied it. */
    void dropAssumptions() {
        oneWay |= areAllTwoWay();
        ring.ruleOut();
        hops = List.of();
    }

    /** Tells whether to take every tunnel as two-way. A cave with no ring is most likely the classic dodecahedron. */
    boolean areAllTwoWay() {
        return !oneWay && hops.isEmpty();
    }

    /** Tells whether all the exits of a room have been seen. */
    boolean isSeen(int room) {
        return seen.containsKey(room);
    }

    /** Returns a room's known exits: all of them once it has been seen, and before that those implied. */
    List<Integer> from(int room) {
        if (isSeen(room)) {
            return seen.getOrDefault(room, List.of());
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
