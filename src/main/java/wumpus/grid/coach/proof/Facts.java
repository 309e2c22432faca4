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
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** What the player has observed, and the rooms that may hold each thing by {@link Rule#SILENCE} alone. */
final class Facts {
    private final int size;
    /** For each thing, the rooms that may hold it. Every {@code BitSet} here holds room numbers. */
    private final Map<Thing, BitSet> possible = new EnumMap<>(Thing.class);
    /** For each thing, the checked rooms where the player did not sense it. */
    private final Map<Thing, BitSet> silent = new EnumMap<>(Thing.class);
    /** For each thing, the rooms that {@link #hasChecked} accepts. */
    private final Map<Thing, BitSet> checked = new EnumMap<>(Thing.class);

    private final List<Clue> clues = new ArrayList<>();
    /** The rooms that each miss flew through. */
    private final List<List<Position>> misses = new ArrayList<>();
    /**
     * Which Wumpus was current when the player took the gold. After a later miss, it may be in the room that held the
     * gold.
     */
    private @Nullable Thing wumpusAtGold;

    private boolean wumpusAlive = true;

    /** All the facts, of which these may be only {@link #only a part}. */
    private Facts whole = this;

    Facts(int size) {
        this.size = size;
        for (Thing thing : Thing.values()) {
            BitSet everywhere = new BitSet();
            everywhere.set(0, size * size);
            possible.put(thing, everywhere);
            silent.put(thing, new BitSet());
            checked.put(thing, new BitSet());
        }
    }

    /** Learns from the latest turn of a journal, which must not have ended the game. */
    void learn(Journal journal) {
        Observation now = journal.now();
        if (wumpusAlive && (now.news() == News.HIT || now.news() == News.MISSED)) {
            shoot(now.room(), journal.lastAction().direction(), now.news() == News.HIT);
        }
        for (Position batRoom : now.liftedFrom()) {
            if (clues.stream()
                    .noneMatch(clue -> clue.kind() == Clue.Kind.MET && clue.at().equals(batRoom))) {
                add(new Clue(Clue.Kind.MET, Thing.BATS, batRoom, List.of(batRoom)));
            }
        }
        enter(now.room(), now.percepts(), now.news() == News.TOOK_GOLD);
    }

    void enter(Position room, Percepts percepts, boolean tookGold) {
        enterWithoutSmelling(room, percepts, tookGold);
        if (wumpusAlive) {
            sense(room, wumpus(), percepts.has(Percept.STENCH));
        }
    }

    void enterWithoutSmelling(Position room, Percepts percepts, boolean tookGold) {
        if (tookGold) {
            wumpusAtGold = wumpus();
            add(new Clue(Clue.Kind.MET, Thing.GOLD, room, List.of(room)));
        }
        sense(room, Thing.PIT, percepts.has(Percept.BREEZE));
        sense(room, Thing.BATS, percepts.has(Percept.WINGS));
        if (wumpusAtGold == null) {
            sense(room, Thing.GOLD, percepts.has(Percept.GLIMMER));
        }
    }

    /** Keeps all that a deduction has ruled out. Proofs never do this, as they must show every step. */
    void remember(Deduction deduction) {
        for (Thing thing : things()) {
            rooms(possible, thing).and(deduction.possible(thing));
        }
    }

    void ruleOut(Thing thing, List<Position> rooms) {
        rooms(possible, thing).andNot(toBits(rooms));
    }

    /** Learns from a shot at the living Wumpus. */
    void shoot(Position from, Direction direction, boolean hit) {
        List<Position> line = from.lineOfFire(direction, size);
        if (hit) {
            add(new Clue(Clue.Kind.HIT, wumpus(), from, line));
            wumpusAlive = false;
        } else {
            miss(line);
        }
    }

    /**
     * Returns a copy that forgets what the player sensed outside these rooms. It keeps the shots, the flights and the
     * gold.
     */
    Facts only(Collection<Position> rooms) {
        Facts fewer = new Facts(size);
        misses.forEach(fewer::miss);
        clues.stream().filter(clue -> clue.kind() != Clue.Kind.SENSED).forEach(fewer::add);
        fewer.whole = whole;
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

    Facts copy() {
        Facts copy = new Facts(size);
        for (Thing thing : Thing.ALL) {
            rooms(copy.possible, thing).and(rooms(possible, thing));
            rooms(copy.silent, thing).or(rooms(silent, thing));
            rooms(copy.checked, thing).or(rooms(checked, thing));
        }
        copy.clues.addAll(clues);
        copy.misses.addAll(misses);
        copy.wumpusAlive = wumpusAlive;
        copy.wumpusAtGold = wumpusAtGold;
        return copy;
    }

    boolean hasGold() {
        return wumpusAtGold != null;
    }

    boolean isWumpusAlive() {
        return wumpusAlive;
    }

    int size() {
        return size;
    }

    /** Returns the Wumpus after the misses so far, alive or dead. */
    Thing wumpus() {
        return Thing.WUMPUSES.get(misses.size());
    }

    /** Returns all that is in the cave, or has been. */
    List<Thing> things() {
        return Thing.ALL.subList(0, Thing.ALL.indexOf(wumpus()) + 1);
    }

    /** Returns what was once in the cave, and is no longer where it was. */
    List<Thing> gone() {
        List<Thing> gone = new ArrayList<>(things());
        gone.removeAll(dangers());
        if (wumpusAtGold == null) {
            gone.remove(Thing.GOLD);
        }
        return gone;
    }

    /** Returns what could harm the player now. */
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

    List<Clue> clues() {
        return Collections.unmodifiableList(clues);
    }

    /** Returns a new set of the rooms that may hold a thing. */
    BitSet possible(Thing thing) {
        return (BitSet) rooms(possible, thing).clone();
    }

    /** Tells whether a room may hold a thing, using all the facts, even if this is only a part of them. */
    boolean mayHold(Position room, Thing thing) {
        return rooms(whole.possible, thing).get(room.index(size));
    }

    /** Returns a new set of the rooms that may hold any of some things. */
    BitSet mayHoldAny(List<Thing> things) {
        BitSet rooms = new BitSet();
        for (Thing thing : things) {
            rooms.or(rooms(possible, thing));
        }
        return rooms;
    }

    List<Position> visitedRooms() {
        return toRooms(rooms(checked, Thing.PIT));
    }

    boolean visited(Position room) {
        // Pits never move, so every visit counts as a check for them.
        return hasChecked(room, Thing.PIT);
    }

    /**
     * Tells whether a visit has shown if a thing is next to a room. For the Wumpus, a miss makes older visits stale.
     */
    boolean hasChecked(Position room, Thing thing) {
        return rooms(checked, thing).get(room.index(size));
    }

    /** Tells whether the player has checked a room and did not sense a thing there. */
    boolean isSilent(Position room, Thing thing) {
        return rooms(silent, thing).get(room.index(size));
    }

    /** Tells whether an arrow flew through a room and missed a thing. */
    boolean isShotThrough(Position room, Thing thing) {
        int miss = Thing.WUMPUSES.indexOf(thing);
        return miss >= 0 && miss < misses.size() && misses.get(miss).contains(room);
    }

    private void miss(List<Position> line) {
        if (misses.size() + 1 == Thing.WUMPUSES.size()) {
            throw new NoOddsException("the number of arrows has been changed");
        }
        line.forEach(room -> rooms(possible, wumpus()).clear(room.index(size)));
        misses.add(line);
    }

    private void sense(Position room, Thing thing, boolean present) {
        if (hasChecked(room, thing)) {
            return;
        }
        BitSet mayHold = rooms(possible, thing);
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
            rooms(possible, clue.thing()).and(toBits(clue.sources()));
        }
    }

    BitSet toBits(List<Position> rooms) {
        BitSet numbers = new BitSet();
        for (Position room : rooms) {
            numbers.set(room.index(size));
        }
        return numbers;
    }

    List<Position> toRooms(BitSet numbers) {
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
