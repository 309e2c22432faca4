package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/**
 * Works out which rooms may still hold each thing. It starts from what {@link Rule#SILENCE} allows, and applies the
 * other rules until they rule out no more rooms. It logs each exclusion, so that {@link StepWriter} can explain it.
 */
final class Deduction {
    /** If a thing may be in more rooms than this, they are too many to be a useful {@link Lead}. */
    private static final int FEW = 4;

    /**
     * The few rooms that may still hold the thing that some clues point to.
     *
     * @param clues empty if it is only known that the thing is somewhere in the cave
     */
    record Lead(Thing thing, List<Clue> clues, List<Position> rooms) {
        /** Returns how many of the rooms must hold the thing. */
        int needed() {
            return thing.isPair() && clues.isEmpty() ? 2 : 1;
        }
    }

    /**
     * A log entry: a thing was ruled out of some rooms.
     *
     * @param before the rooms that could hold the thing until then
     * @param occupant the lead that proved that something else is there, or empty if counting was the reason
     */
    record Exclusion(Thing thing, BitSet rooms, BitSet before, Optional<Lead> occupant) {}

    private final Facts facts;
    private final List<Clue> clues;
    private final Map<Thing, BitSet> possible = new EnumMap<>(Thing.class);
    private final List<Exclusion> log = new ArrayList<>();

    /** Applies the rules up to {@code hardest} to the facts, and to any clues that are only supposed. */
    Deduction(Facts facts, Rule hardest, List<Clue> supposed) {
        this.facts = facts;
        clues = new ArrayList<>(facts.clues());
        clues.addAll(supposed);
        for (Thing thing : facts.things()) {
            possible.put(thing, facts.possible(thing));
        }
        for (Clue clue : supposed) {
            if (!clue.thing().isPair()) {
                possible(clue.thing()).and(facts.toBits(clue.sources()));
            }
        }
        boolean oneThingARoom = hardest.compareTo(Rule.ONE_THING_A_ROOM) >= 0;
        for (int logged = -1; hardest != Rule.SILENCE && logged < log.size(); ) {
            logged = log.size();
            if (oneThingARoom) {
                leads().stream()
                        .filter(lead -> lead.rooms().size() == lead.needed())
                        .forEach(this::excludeOthers);
            }
            if (!supposed.isEmpty() && contradiction().isPresent()) {
                break;
            }
            excludeByCounting(Thing.PIT);
            excludeByCounting(Thing.BATS);
        }
    }

    Facts facts() {
        return facts;
    }

    boolean isSafe(Position room) {
        return !unsafe().get(room.index(facts.size()));
    }

    /** Returns a new set of the rooms that may hold a danger. */
    BitSet unsafe() {
        BitSet rooms = new BitSet();
        for (Thing danger : facts.dangers()) {
            rooms.or(possible(danger));
        }
        return rooms;
    }

    /** Tells whether an arrow would cross every room that may hold the Wumpus. */
    boolean mustHit(Position from, Direction direction) {
        BitSet wumpusRooms = possible(facts.wumpus());
        // The cheap tests come first, as grading a cave asks about hundreds of shots.
        int first = wumpusRooms.nextSetBit(0);
        return first >= 0
                && from.distance(Position.numbered(first, facts.size())) <= Rules.ARROW_RANGE
                && wumpusRooms.cardinality() <= Rules.ARROW_RANGE
                && from.lineOfFire(direction, facts.size()).containsAll(facts.toRooms(wumpusRooms));
    }

    /** Returns the leads that have few rooms left. */
    List<Lead> leads() {
        List<Lead> leads = new ArrayList<>();
        for (Thing thing : facts.things()) {
            if (thing.isPair()) {
                for (Clue clue : cluesTo(thing)) {
                    BitSet sources = facts.toBits(clue.sources());
                    sources.and(possible(thing));
                    leads.add(new Lead(thing, List.of(clue), facts.toRooms(sources)));
                }
            }
            if (possible(thing).cardinality() <= FEW) {
                leads.add(new Lead(thing, thing.isPair() ? List.of() : cluesTo(thing), facts.toRooms(possible(thing))));
            }
        }
        return leads;
    }

    /** Returns a lead with too few rooms left, which shows that something supposed is false. */
    Optional<Lead> contradiction() {
        return leads().stream()
                .filter(lead -> lead.rooms().size() < lead.needed())
                .findFirst();
    }

    List<Clue> cluesTo(Thing thing) {
        List<Clue> found = new ArrayList<>(clues);
        found.removeIf(clue -> clue.thing() != thing);
        return found;
    }

    /** Returns the log entry that ruled a thing out of a room. What {@link Rule#SILENCE} rules out is not logged. */
    Optional<Exclusion> exclusion(Thing thing, Position room) {
        return log.stream()
                .filter(exclusion ->
                        exclusion.thing() == thing && exclusion.rooms().get(room.index(facts.size())))
                .findFirst();
    }

    /** The rooms of this lead must hold its thing, so they can hold nothing else. */
    private void excludeOthers(Lead lead) {
        for (Thing other : facts.things()) {
            if (facts.excludes(lead.thing(), other)) {
                exclude(other, facts.toBits(lead.rooms()), Optional.of(lead));
            }
        }
    }

    /** Rules out a pit in each room where the other pit could not explain the remaining breezes. Likewise for bats. */
    private void excludeByCounting(Thing thing) {
        List<Clue> all = cluesTo(thing);
        // For each room that may hold the thing, the clues that it would explain, as bits.
        Map<Position, Integer> explains = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            for (Position room : all.get(i).sources()) {
                if (possible(thing).get(room.index(facts.size()))) {
                    explains.put(room, explains.getOrDefault(room, 0) | 1 << i);
                }
            }
        }
        int every = (1 << all.size()) - 1;
        if (every == 0 || explains.containsValue(every)) {
            return;
        }
        BitSet excluded = (BitSet) possible(thing).clone();
        for (Map.Entry<Position, Integer> one : explains.entrySet()) {
            for (int other : explains.values()) {
                if ((one.getValue() | other) == every) {
                    excluded.clear(one.getKey().index(facts.size()));
                }
            }
        }
        exclude(thing, excluded, Optional.empty());
    }

    private void exclude(Thing thing, BitSet rooms, Optional<Lead> occupant) {
        rooms.and(possible(thing));
        if (!rooms.isEmpty()) {
            log.add(new Exclusion(thing, rooms, (BitSet) possible(thing).clone(), occupant));
            possible(thing).andNot(rooms);
        }
    }

    /** Returns the rooms that may hold a thing. Do not change the set. */
    BitSet possible(Thing thing) {
        return Objects.requireNonNull(possible.get(thing));
    }
}
