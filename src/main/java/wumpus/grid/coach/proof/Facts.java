package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** What she has been told, with the rooms that the rule of silence leaves open to each thing. */
final class Facts {
    private final int size;
    /** For each thing, the rooms by number that may hold it. */
    private final Map<Thing, BitSet> open = new EnumMap<>(Thing.class);
    /** For each thing, the rooms by number where she would have sensed it, and did not. */
    private final Map<Thing, BitSet> silent = new EnumMap<>(Thing.class);
    /** For each thing, the rooms by number that she has stood in while it could not move. */
    private final Map<Thing, BitSet> checked = new EnumMap<>(Thing.class);

    private final List<Clue> clues = new ArrayList<>();
    /** The rooms that each miss flew through. */
    private final List<List<Position>> misses = new ArrayList<>();
    /** The Wumpus as it was when she took the gold. Later ones may use the gold's room. */
    private @Nullable Thing wumpusAtGold;

    private boolean wumpusAlive = true;

    /** Starts with nothing known. */
    Facts(int size) {
        this.size = size;
        for (Thing thing : Thing.values()) {
            BitSet everywhere = new BitSet();
            everywhere.set(0, size * size);
            open.put(thing, everywhere);
            silent.put(thing, new BitSet());
            checked.put(thing, new BitSet());
        }
    }

    /** Takes in a journal's latest turn, which did not end the game. */
    void learn(Journal journal) {
        Observation now = journal.now();
        if (wumpusAlive && (now.news() == News.HIT || now.news() == News.MISSED)) {
            shoot(now.room(), journal.lastAction().direction(), now.news() == News.HIT);
        }
        for (Position roost : now.liftedFrom()) {
            if (clues.stream()
                    .noneMatch(clue -> clue.kind() == Clue.Kind.MET && clue.at().equals(roost))) {
                add(new Clue(Clue.Kind.MET, Thing.BATS, roost, List.of(roost)));
            }
        }
        enter(now.room(), now.percepts(), now.news() == News.TOOK_GOLD);
    }

    /** Takes in standing in a room. */
    void enter(Position room, Percepts percepts, boolean tookGold) {
        if (tookGold) {
            wumpusAtGold = wumpus();
            add(new Clue(Clue.Kind.MET, Thing.GOLD, room, List.of(room)));
        }
        sense(room, Thing.PIT, percepts.has(Percept.BREEZE));
        sense(room, Thing.BATS, percepts.has(Percept.WINGS));
        if (wumpusAtGold == null) {
            sense(room, Thing.GOLD, percepts.has(Percept.GLIMMER));
        }
        if (wumpusAlive) {
            sense(room, wumpus(), percepts.has(Percept.STENCH));
        }
    }

    /** Takes in a shot at the living Wumpus. */
    void shoot(Position from, Direction direction, boolean hit) {
        List<Position> line = from.lineOfFire(direction, size);
        if (hit) {
            add(new Clue(Clue.Kind.HIT, wumpus(), from, line));
            wumpusAlive = false;
        } else {
            miss(line);
        }
    }

    /** Returns these facts with what she sensed in only some rooms. Shots, flights and the gold stay. */
    Facts only(Collection<Position> rooms) {
        Facts fewer = new Facts(size);
        misses.forEach(fewer::miss);
        clues.stream().filter(clue -> clue.kind() != Clue.Kind.SENSED).forEach(fewer::add);
        fewer.wumpusAlive = wumpusAlive;
        fewer.wumpusAtGold = wumpusAtGold;
        for (Thing thing : things()) {
            for (Position room : rooms) {
                if (hasChecked(room, thing)) {
                    fewer.sense(room, thing, !isSilent(room, thing));
                }
            }
        }
        return fewer;
    }

    /** Returns the number of rooms along a side. */
    int size() {
        return size;
    }

    /** Returns the Wumpus as it is now, or as it died. */
    Thing wumpus() {
        return Thing.WUMPUSES.get(misses.size());
    }

    /** Returns all that is in the cave, or has been. */
    List<Thing> things() {
        List<Thing> all = List.of(Thing.values());
        return all.subList(0, all.indexOf(wumpus()) + 1);
    }

    /** Returns what could harm her now. */
    List<Thing> dangers() {
        return wumpusAlive ? List.of(wumpus(), Thing.BATS, Thing.PIT) : List.of(Thing.BATS, Thing.PIT);
    }

    /** Tells whether a room that held one thing cannot have held another. */
    boolean excludes(Thing one, Thing other) {
        if (one.isPair() || other.isPair()) {
            return one != other;
        }
        Thing wumpus = one == Thing.GOLD ? other : one;
        return (one == Thing.GOLD) != (other == Thing.GOLD)
                && (wumpusAtGold == null || wumpus.compareTo(wumpusAtGold) <= 0);
    }

    /** Returns every clue. */
    List<Clue> clues() {
        return Collections.unmodifiableList(clues);
    }

    /** Returns a new set of the rooms, by number, that silence leaves open to a thing. */
    BitSet open(Thing thing) {
        return (BitSet) rooms(open, thing).clone();
    }

    boolean visited(Position room) {
        // Pits never move, so every visit counts as a check for them.
        return hasChecked(room, Thing.PIT);
    }

    /** Tells whether she has visited a room while a thing was where it is. For the Wumpus, a miss starts this anew. */
    boolean hasChecked(Position room, Thing thing) {
        return rooms(checked, thing).get(room.index(size));
    }

    /** Tells whether she has stood in a room without sensing a thing. */
    boolean isSilent(Position room, Thing thing) {
        return rooms(silent, thing).get(room.index(size));
    }

    /** Tells whether an arrow flew through a room and missed a thing. */
    boolean isShotThrough(Position room, Thing thing) {
        int miss = Thing.WUMPUSES.indexOf(thing);
        return miss >= 0 && miss < misses.size() && misses.get(miss).contains(room);
    }

    private void miss(List<Position> line) {
        line.forEach(room -> rooms(open, wumpus()).clear(room.index(size)));
        misses.add(line);
    }

    private void sense(Position room, Thing thing, boolean present) {
        if (hasChecked(room, thing)) {
            return;
        }
        BitSet mayHold = rooms(open, thing);
        rooms(checked, thing).set(room.index(size));
        mayHold.clear(room.index(size));
        if (present) {
            add(new Clue(Clue.Kind.SENSED, thing, room, room.neighbours(size)));
            return;
        }
        rooms(silent, thing).set(room.index(size));
        for (Position next : room.neighbours(size)) {
            mayHold.clear(next.index(size));
        }
    }

    private void add(Clue clue) {
        clues.add(clue);
        if (!clue.thing().isPair()) {
            rooms(open, clue.thing()).and(numbered(clue.scope()));
        }
    }

    /** Returns some rooms as a set of their numbers. */
    BitSet numbered(List<Position> rooms) {
        BitSet numbers = new BitSet();
        for (Position room : rooms) {
            numbers.set(room.index(size));
        }
        return numbers;
    }

    /** Returns the rooms with some numbers. */
    List<Position> positions(BitSet numbers) {
        List<Position> rooms = new ArrayList<>();
        for (int number = numbers.nextSetBit(0); number >= 0; number = numbers.nextSetBit(number + 1)) {
            rooms.add(Position.numbered(number, size));
        }
        return rooms;
    }

    private static BitSet rooms(Map<Thing, BitSet> sets, Thing thing) {
        return Objects.requireNonNull(sets.get(thing));
    }
}
