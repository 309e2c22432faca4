package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import wumpus.grid.player.Position;

/** Works back from a conclusion through a deduction's log, and writes down only the steps that it needed. */
final class StepWriter {
    private final Deduction deduction;
    private final Facts facts;
    private final List<Step> steps = new ArrayList<>();

    private StepWriter(Deduction deduction) {
        this.deduction = deduction;
        this.facts = deduction.facts();
    }

    /** Returns the steps that leave a lead with its rooms. */
    static List<Step> locating(Deduction deduction, Deduction.Lead lead) {
        StepWriter writer = new StepWriter(deduction);
        writer.locate(lead);
        return writer.steps;
    }

    /** Returns the steps that close a room to every danger. */
    static List<Step> clearing(Deduction deduction, Position room) {
        StepWriter writer = new StepWriter(deduction);
        writer.clear(room);
        return writer.steps;
    }

    private void clear(Position room) {
        List<Thing> doubts = new ArrayList<>(facts.dangers());
        for (Thing danger : doubts) {
            Optional<Deduction.Lead> pin = deduction.closing(danger, room).flatMap(Deduction.Closing::pin);
            if (pin.isPresent()
                    && doubts.stream()
                            .allMatch(doubt -> facts.excludes(pin.get().thing(), doubt))) {
                // The gold, or the dead Wumpus, settles every doubt at once.
                occupy(room, pin.get(), doubts);
                return;
            }
        }
        List<Thing> seen =
                doubts.stream().filter(doubt -> facts.hasChecked(room, doubt)).toList();
        if (!seen.isEmpty()) {
            steps.add(new Step(
                    Step.Kind.VISITED,
                    seen,
                    List.of(),
                    new Step.Grounds(List.of(), List.of(room), List.of(), List.of()),
                    List.of(room)));
            doubts.removeAll(seen);
        }
        Function<Position, List<Thing>> absent = next ->
                doubts.stream().filter(doubt -> facts.isSilent(next, doubt)).toList();
        while (room.neighbours(facts.size()).stream()
                .anyMatch(next -> !absent.apply(next).isEmpty())) {
            Position witness = Collections.max(
                    room.neighbours(facts.size()),
                    Comparator.comparingInt(next -> absent.apply(next).size()));
            List<Thing> things = absent.apply(witness);
            steps.add(new Step(
                    Step.Kind.SILENT,
                    things,
                    List.of(),
                    new Step.Grounds(List.of(witness), List.of(), List.of(), List.of()),
                    List.of(room)));
            doubts.removeAll(things);
        }
        doubts.forEach(doubt -> explain(doubt, room));
    }

    /** Writes why a thing is not in a room, where neither a visit nor a silent neighbour says so. */
    private void explain(Thing thing, Position room) {
        Optional<Deduction.Closing> closing = deduction.closing(thing, room);
        if (closing.isEmpty()) {
            Clue far = deduction.cluesTo(thing).stream()
                    .filter(clue -> !clue.scope().contains(room))
                    .findFirst()
                    .orElseThrow();
            add(new Step(Step.Kind.APART, List.of(thing), List.of(far), Step.Grounds.NONE, List.of(room)));
        } else if (closing.get().pin().isPresent()) {
            occupy(room, closing.get().pin().get(), List.of(thing));
        } else {
            count(thing, room, closing.get().before());
        }
    }

    private void occupy(Position room, Deduction.Lead pin, List<Thing> others) {
        locate(pin);
        for (int i = 0; i < steps.size(); i++) {
            if (steps.get(i).kind() == Step.Kind.OCCUPIED
                    && steps.get(i).rooms().contains(room)) {
                steps.set(
                        i,
                        Step.plain(
                                Step.Kind.OCCUPIED,
                                Stream.concat(steps.get(i).things().stream(), others.stream())
                                        .distinct()
                                        .toList(),
                                List.of(room)));
                return;
            }
        }
        steps.add(Step.plain(Step.Kind.OCCUPIED, List.copyOf(others), List.of(room)));
    }

    private void locate(Deduction.Lead lead) {
        List<Clue> clues = fewest(
                lead.clues(),
                kept -> shared(kept).size() == shared(lead.clues()).size());
        if (clues.isEmpty()
                || clues.get(0).kind() != Clue.Kind.SUPPOSED
                || lead.rooms().isEmpty()) {
            List<Position> others = shared(clues);
            others.removeAll(lead.rooms());
            add(new Step(
                    Step.Kind.LOCATED,
                    List.of(lead.thing()),
                    clues,
                    ruleOut(lead.thing(), others),
                    lead.rooms().size() < lead.needed() ? List.of() : lead.rooms()));
        }
    }

    private void count(Thing thing, Position room, BitSet open) {
        List<Clue> untouched = deduction.cluesTo(thing).stream()
                .filter(clue -> !clue.scope().contains(room))
                .toList();
        Predicate<List<Clue>> shareNoRoom = clues -> shared(clues).isEmpty();
        List<Clue> clues = fewest(
                untouched,
                shareNoRoom.test(untouched)
                        ? shareNoRoom
                        : kept -> !facts.numbered(shared(kept)).intersects(open));
        Step step = new Step(Step.Kind.COUNTED, List.of(thing), clues, ruleOut(thing, shared(clues)), List.of(room));
        int last = steps.size() - 1;
        if (last >= 0
                && steps.get(last).kind() == Step.Kind.COUNTED
                && steps.get(last).clues().equals(clues)) {
            List<Position> rooms = Stream.concat(steps.get(last).rooms().stream(), Stream.of(room))
                    .distinct()
                    .toList();
            steps.set(last, new Step(step.kind(), step.things(), clues, step.grounds(), rooms));
        } else {
            add(step);
        }
    }

    /** Returns why a thing is in none of some rooms, after writing the steps that this needs. */
    private Step.Grounds ruleOut(Thing thing, List<Position> rooms) {
        Step.Grounds grounds =
                new Step.Grounds(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Position> left = new HashSet<>(rooms);
        // Visited rooms come last, as a silent room that clears another may clear them too.
        for (Position room : rooms.stream()
                .sorted(Comparator.comparing(room -> facts.hasChecked(room, thing)))
                .toList()) {
            if (!left.remove(room)) {
                continue;
            }
            Optional<Position> witness = room.neighbours(facts.size()).stream()
                    .filter(next -> facts.isSilent(next, thing))
                    .max(Comparator.comparingLong(next -> next.neighbours(facts.size()).stream()
                            .filter(left::contains)
                            .count()));
            if (facts.hasChecked(room, thing)) {
                grounds.visited().add(room);
            } else if (witness.isPresent()) {
                grounds.silent().add(witness.get());
                left.remove(witness.get());
                witness.get().neighbours(facts.size()).forEach(left::remove);
            } else if (facts.isShotThrough(room, thing)) {
                grounds.shotThrough().add(room);
            } else {
                explain(thing, room);
                grounds.earlier().add(room);
            }
        }
        return grounds;
    }

    /** Returns a new list of the rooms that could explain all of some clues at once. */
    private List<Position> shared(List<Clue> clues) {
        List<Position> rooms = clues.isEmpty()
                ? Position.all(facts.size())
                : new ArrayList<>(clues.get(0).scope());
        clues.forEach(clue -> rooms.retainAll(clue.scope()));
        return rooms;
    }

    /** Drops clues one at a time, for as long as the rest will do. */
    private static List<Clue> fewest(List<Clue> clues, Predicate<List<Clue>> willDo) {
        List<Clue> kept = clues;
        for (Clue clue : clues) {
            List<Clue> fewer =
                    kept.stream().filter(other -> !other.equals(clue)).toList();
            kept = !fewer.isEmpty() && willDo.test(fewer) ? fewer : kept;
        }
        return kept;
    }

    private void add(Step step) {
        if (!steps.contains(step)) {
            steps.add(step);
        }
    }
}
