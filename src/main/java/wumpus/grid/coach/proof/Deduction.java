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
 * All that some rules make of some facts. It starts from the rooms that silence leaves open to each thing, and applies
 * the other rules in turn until they close no more. Each closing is logged, so that it can be explained.
 */
final class Deduction {
    /** A lead with more rooms than this is not worth following. */
    private static final int FEW = 4;

    /**
     * The few rooms that are left to the source of some clues.
     *
     * @param clues none if all that is known is that the thing is somewhere
     */
    record Lead(Thing thing, List<Clue> clues, List<Position> rooms) {
        /** Returns how many of the rooms must hold the thing. */
        int needed() {
            return thing.isPair() && clues.isEmpty() ? 2 : 1;
        }
    }

    /**
     * Some rooms were closed to a thing.
     *
     * @param before the rooms that were open to it until then
     * @param pin the lead that put something else there, or nothing if counting closed them
     */
    record Closing(Thing thing, BitSet rooms, BitSet before, Optional<Lead> pin) {}

    private final Facts facts;
    private final List<Clue> clues;
    private final Map<Thing, BitSet> open = new EnumMap<>(Thing.class);
    private final List<Closing> log = new ArrayList<>();

    /** Applies the rules up to one, to the facts and to any clues that are only supposed. */
    Deduction(Facts facts, Rule hardest, List<Clue> supposed) {
        this.facts = facts;
        clues = new ArrayList<>(facts.clues());
        clues.addAll(supposed);
        for (Thing thing : facts.things()) {
            open.put(thing, facts.open(thing));
        }
        for (Clue clue : supposed) {
            if (!clue.thing().isPair()) {
                open(clue.thing()).and(facts.numbered(clue.scope()));
            }
        }
        boolean mayPin = hardest.compareTo(Rule.ONE_THING_A_ROOM) >= 0;
        for (int logged = -1; hardest != Rule.SILENCE && logged < log.size(); ) {
            logged = log.size();
            if (mayPin) {
                leads().stream()
                        .filter(lead -> lead.rooms().size() == lead.needed())
                        .forEach(this::pin);
            }
            if (!supposed.isEmpty() && contradiction().isPresent()) {
                break;
            }
            count(Thing.PIT);
            count(Thing.BATS);
        }
    }

    /** Returns the facts that it started from. */
    Facts facts() {
        return facts;
    }

    /** Tells whether no danger is left for a room. */
    boolean isSafe(Position room) {
        for (Thing danger : facts.dangers()) {
            if (open(danger).get(room.index(facts.size()))) {
                return false;
            }
        }
        return true;
    }

    /** Tells whether an arrow would cross every room that is left to the Wumpus. */
    boolean mustHit(Position from, Direction direction) {
        BitSet lairs = open(facts.wumpus());
        // Most lines are ruled out by one room, and grading a cave asks about hundreds.
        int first = lairs.nextSetBit(0);
        return first >= 0
                && from.distance(Position.numbered(first, facts.size())) <= Rules.ARROW_RANGE
                && lairs.cardinality() <= Rules.ARROW_RANGE
                && from.lineOfFire(direction, facts.size()).containsAll(facts.positions(lairs));
    }

    /** Returns the leads that have few rooms left. */
    List<Lead> leads() {
        List<Lead> leads = new ArrayList<>();
        for (Thing thing : facts.things()) {
            if (thing.isPair()) {
                for (Clue clue : cluesTo(thing)) {
                    BitSet sources = facts.numbered(clue.scope());
                    sources.and(open(thing));
                    leads.add(new Lead(thing, List.of(clue), facts.positions(sources)));
                }
            }
            if (open(thing).cardinality() <= FEW) {
                leads.add(new Lead(thing, thing.isPair() ? List.of() : cluesTo(thing), facts.positions(open(thing))));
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

    /** Returns the clues to one thing. */
    List<Clue> cluesTo(Thing thing) {
        List<Clue> its = new ArrayList<>(clues);
        its.removeIf(clue -> clue.thing() != thing);
        return its;
    }

    /** Returns what closed a room to a thing, unless silence did. */
    Optional<Closing> closing(Thing thing, Position room) {
        return log.stream()
                .filter(closing -> closing.thing() == thing && closing.rooms().get(room.index(facts.size())))
                .findFirst();
    }

    private void pin(Lead lead) {
        for (Thing other : facts.things()) {
            if (facts.excludes(lead.thing(), other)) {
                close(other, facts.numbered(lead.rooms()), Optional.of(lead));
            }
        }
    }

    /** Closes each room that, if it held one of a pair, would leave clues that no one other room could explain. */
    private void count(Thing thing) {
        List<Clue> all = cluesTo(thing);
        // The clues that each open room touches, as bits.
        Map<Position, Integer> touches = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            for (Position room : all.get(i).scope()) {
                if (open(thing).get(room.index(facts.size()))) {
                    touches.put(room, touches.getOrDefault(room, 0) | 1 << i);
                }
            }
        }
        int every = (1 << all.size()) - 1;
        if (every == 0 || touches.containsValue(every)) {
            return;
        }
        BitSet closed = (BitSet) open(thing).clone();
        for (Map.Entry<Position, Integer> one : touches.entrySet()) {
            for (int other : touches.values()) {
                if ((one.getValue() | other) == every) {
                    closed.clear(one.getKey().index(facts.size()));
                }
            }
        }
        close(thing, closed, Optional.empty());
    }

    private void close(Thing thing, BitSet rooms, Optional<Lead> pin) {
        rooms.and(open(thing));
        if (!rooms.isEmpty()) {
            log.add(new Closing(thing, rooms, (BitSet) open(thing).clone(), pin));
            open(thing).andNot(rooms);
        }
    }

    private BitSet open(Thing thing) {
        return Objects.requireNonNull(open.get(thing));
    }
}
