package wumpus.bsd.hunter.belief;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import wumpus.bsd.hunter.protocol.Banner;
import wumpus.bsd.hunter.protocol.Marker;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.Dice;

/** The hunter's map: everything learned from the game's text, and the probabilities that follow from it. */
public final class Chart {
    private final Banner banner;
    private final double flightRisk;
    private final KnownTunnels tunnels;
    private final HazardOdds pits;
    private final HazardOdds bats;
    private final WumpusTracker tracker;
    private final Restlessness restlessness;
    /** The rooms that the hunter has visited since the Wumpus could last have moved. */
    private final BitSet sniffed = new BitSet();

    private final BitSet stinking = new BitSet();
    private final BitSet breezy = new BitSet();
    private final BitSet rustling = new BitSet();
    private final int[] visits;
    private RoomDescription description;
    /** A cache, which is cleared after each reply. */
    private @Nullable List<Room> rooms;

    private int revision;

    /** Starts from the first room. Unlike later rooms, it may hold a pit or bats although nothing happened there. */
    public Chart(Banner banner, RoomDescription first, Experience experience, Dice dice) {
        this.banner = banner;
        visits = new int[banner.rooms() + 1];
        flightRisk = banner.flightRisk();
        tunnels = new KnownTunnels(banner, experience);
        pits = new HazardOdds(banner.rooms(), banner.pits(), false);
        bats = new HazardOdds(banner.rooms(), banner.bats(), true);
        tracker = new WumpusTracker(tunnels, dice);
        restlessness = new Restlessness(banner.looksHard(), experience);
        description = first;
        look();
    }

    /** Learns from the reply to an order, which did not end the game. */
    public void learn(Order order, Set<Marker> markers, RoomDescription next) {
        description = next;
        if (order.isShot()) {
            missed(order.rooms(), markers);
        } else if (markers.contains(Marker.WOKE_WUMPUS)) {
            tracker.add(new Clue.WumpusMove(1));
            sniffed.clear();
        } else if (!markers.contains(Marker.BUMPED)) {
            walked(order.rooms().get(0), markers);
        }
        look();
    }

    public Banner banner() {
        return banner;
    }

    /** Returns every room, in order. */
    public List<Room> rooms() {
        if (rooms == null) {
            rooms = IntStream.rangeClosed(1, banner.rooms())
                    .mapToObj(this::buildRoom)
                    .toList();
        }
        return rooms;
    }

    public Room room(int number) {
        return rooms().get(number - 1);
    }

    public Room here() {
        return room(description.room());
    }

    /** Returns the rooms that the hunter's room has tunnels to. */
    public List<Room> exits() {
        return description.exits().stream().map(this::room).toList();
    }

    /** Returns the arrows left. A game started with none never runs out. */
    public int arrows() {
        return description.arrows() > 0 ? description.arrows() : Integer.MAX_VALUE;
    }

    /** Returns a number that grows whenever something new is learned. */
    public int revision() {
        return revision;
    }

    /** Returns what the game last said of the hunter's room. */
    public RoomDescription description() {
        return description;
    }

    public WumpusOdds wumpus() {
        return tracker.odds();
    }

    /** Returns the chance that one more miss moves the Wumpus. */
    public double moveChanceOnNextMiss() {
        return restlessness.moveChanceOnNextMiss();
    }

    /** Tells whether an early miss may move the Wumpus. */
    public boolean mayBeRestless() {
        return restlessness.mayBeRestless();
    }

    /** Tells whether the odds are only approximate, as they are in a cave with no {@link Ring}. */
    public boolean hasRoughOdds() {
        return tunnels.ring().hops().isEmpty();
    }

    /** Tells whether one ring may run through all rooms. */
    public boolean mayHaveWholeRing() {
        return tunnels.ring().mayBeWhole();
    }

    /** Returns what this game and the earlier ones have shown of the opponent's rules. */
    public Experience experience() {
        return restlessness.experience(tunnels.ring().ringlessCaves());
    }

    private void walked(int target, Set<Marker> markers) {
        if (markers.contains(Marker.CARRIED)) {
            bats.learn(List.of(target), true);
            pits.learn(List.of(target), false);
            tracker.add(new Clue.NotFound(target, 1));
            revision++;
        }
        boolean pit = markers.contains(Marker.SURVIVED_PIT);
        pits.learn(List.of(description.room()), pit);
        // Bats do not take a player who is hanging over a pit, so that room may still have bats.
        if (!pit) {
            bats.learn(List.of(description.room()), false);
        }
    }

    private void missed(List<Integer> path, Set<Marker> markers) {
        if (markers.contains(Marker.ASTRAY)) {
            tunnels.dropAssumptions();
            tracker.resample();
        } else {
            int flown = markers.contains(Marker.STOPPED_IN_THIRD)
                    ? 3
                    : markers.contains(Marker.STOPPED_IN_FOURTH) ? 4 : path.size();
            tracker.add(new Clue.NotFound(path.get(Math.min(flown, path.size()) - 1), 1));
        }
        double moveChance = restlessness.moveChanceOnNextMiss();
        boolean stenchBefore = stinking.get(description.room());
        restlessness.miss(stenchBefore, description.stench());
        if (moveChance > 0 || stenchBefore != description.stench()) {
            tracker.add(new Clue.WumpusMove(moveChance > 0 ? moveChance : 1));
            sniffed.clear();
        }
        revision++;
    }

    private void look() {
        int room = description.room();
        boolean changed = stinking.get(room) != description.stench();
        if (visits[room]++ == 0) {
            tunnels.see(room, description.exits());
            breezy.set(room, description.draft());
            rustling.set(room, description.rustle());
            pits.learn(description.exits(), description.draft());
            bats.learn(description.exits(), description.rustle());
            tracker.resample();
        }
        stinking.set(room, description.stench());
        if (changed || !sniffed.get(room)) {
            sniffed.set(room);
            tracker.add(new Clue.Sniff(room, description.stench()));
            revision++;
        }
        rooms = null;
    }

    private Room buildRoom(int room) {
        double pit = pits.chance(room);
        double hazard = pit * Banner.PIT_KILLS + (1 - pit) * bats.chance(room) * flightRisk;
        return new Room(
                room,
                tunnels.from(room),
                visits[room],
                sniffed.get(room),
                breezy.get(room),
                rustling.get(room),
                stinking.get(room),
                pit,
                bats.chance(room),
                wumpus().chance(room),
                hazard);
    }
}
