package wumpus.bsd.hunter;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import wumpus.chance.Dice;

/** The hunter's map: all that the game's text has told, and the odds that follow. */
final class Chart {
    /** The chance that walking into a pit is fatal. */
    static final double PIT_KILLS = 5.0 / 6;

    private final Banner banner;
    private final List<Room> rooms = new ArrayList<>();
    private final double flightRisk;
    private final Ring ring;
    private final HazardOdds pits;
    private final HazardOdds bats;
    private final Tracker tracker;
    /** The rooms stood in since the Wumpus last could have moved. */
    private final BitSet sniffed = new BitSet();

    private Sight sight;
    private int news;

    /** Starts from a game's opening. The first room proves nothing about itself: it may hold a pit or bats. */
    Chart(Banner banner, Sight first, Dice dice) {
        this.banner = banner;
        for (int number = 1; number <= banner.rooms(); number++) {
            rooms.add(new Room(this, number));
        }
        flightRisk = banner.flightRisk();
        ring = new Ring(banner.rooms());
        pits = new HazardOdds(banner.rooms(), banner.pits(), false);
        bats = new HazardOdds(banner.rooms(), banner.bats(), true);
        tracker = new Tracker(this, dice, banner.looksHard());
        sight = first;
        look();
    }

    /** Learns from the reply to an order, which did not end the game. */
    void learn(Order order, Set<Marker> markers, Sight next) {
        sight = next;
        if (order.isShot()) {
            missed(order.rooms(), markers);
        } else if (markers.contains(Marker.WOKE_WUMPUS)) {
            tracker.add(new Clue.Stir(1));
            sniffed.clear();
        } else if (!markers.contains(Marker.BUMPED)) {
            walked(order.rooms().get(0), markers);
        }
        look();
    }

    /** Returns the game's counts. */
    Banner banner() {
        return banner;
    }

    /** Returns every room, in order. */
    List<Room> rooms() {
        return Collections.unmodifiableList(rooms);
    }

    /** Returns the room with a number. */
    Room room(int number) {
        return rooms.get(number - 1);
    }

    /** Returns the hunter's room. */
    Room here() {
        return room(sight.room());
    }

    /** Returns the rooms that the hunter's room has tunnels to. */
    List<Room> exits() {
        return sight.exits().stream().map(this::room).toList();
    }

    /** Returns the arrows left. A game started with none never runs out. */
    int arrows() {
        return sight.arrows() > 0 ? sight.arrows() : Integer.MAX_VALUE;
    }

    /** Returns a count that grows whenever something is learned. */
    int news() {
        return news;
    }

    /** Tells whether the hunter has stood in a room since the Wumpus last could have moved. */
    boolean isSniffed(Room room) {
        return sniffed.get(room.number());
    }

    /** Returns roughly the chance that a flight with the bats is fatal. */
    double flightRisk() {
        return flightRisk;
    }

    /** Returns what is known of the ring. */
    Ring ring() {
        return ring;
    }

    /** Returns the odds of pits. */
    HazardOdds pits() {
        return pits;
    }

    /** Returns the odds of bats. */
    HazardOdds bats() {
        return bats;
    }

    /** Returns the odds of the Wumpus. */
    WumpusOdds wumpus() {
        return tracker.odds();
    }

    /** Returns the chance that one more miss moves the Wumpus. */
    double stirOnNextMiss() {
        return tracker.stirOnNextMiss();
    }

    private void walked(int target, Set<Marker> markers) {
        if (markers.contains(Marker.CARRIED)) {
            bats.learn(List.of(target), true);
            pits.learn(List.of(target), false);
            tracker.add(new Clue.Vacant(target, 1));
            news++;
        }
        boolean pit = markers.contains(Marker.SURVIVED_PIT);
        pits.learn(List.of(sight.room()), pit);
        // Bats leave alone whoever hangs over a pit.
        if (!pit) {
            bats.learn(List.of(sight.room()), false);
        }
    }

    private void missed(List<Integer> path, Set<Marker> markers) {
        if (markers.contains(Marker.ASTRAY)) {
            // The path was broken, so the ring that it followed is not there.
            ring.disbelieve();
            tracker.redraw();
        } else {
            int flown = markers.contains(Marker.STOPPED_IN_THIRD)
                    ? 3
                    : markers.contains(Marker.STOPPED_IN_FOURTH) ? 4 : path.size();
            tracker.add(new Clue.Vacant(path.get(Math.min(flown, path.size()) - 1), 1));
        }
        if (tracker.miss()) {
            sniffed.clear();
        }
        news++;
    }

    private void look() {
        Room room = here();
        boolean changed = room.stench() != sight.stench();
        if (room.visits() == 0) {
            ring.see(sight.room(), sight.exits());
            pits.learn(sight.exits(), sight.draft());
            bats.learn(sight.exits(), sight.rustle());
            tracker.redraw();
        }
        room.see(sight);
        if (changed || !isSniffed(room)) {
            sniffed.set(sight.room());
            tracker.add(new Clue.Sniff(sight.room(), sight.stench()));
            news++;
        }
    }
}
