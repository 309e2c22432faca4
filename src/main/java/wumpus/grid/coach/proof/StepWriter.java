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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wumpus.grid.player.Position;

/**
 * Turns the log of a {@link Deduction} into the steps of a proof. It works back from the conclusion, so it writes only
 * the steps that are needed.
 */
final class StepWriter {
    private final Deduction deduction;
    private final Facts facts;
    private final List<Step> steps = new ArrayList<>();

    private StepWriter(Deduction deduction) {
        this.deduction = deduction;
        this.facts = deduction.facts();
    }

    /** Returns the steps that show why only the rooms of a lead can hold its thing. */
    static List<Step> forLocation(Deduction deduction, Deduction.Lead lead) {
        StepWriter writer = new StepWriter(deduction);
        writer.writeLocation(lead);
        return writer.steps;
    }

    /** Returns the steps that rule every danger out of a room. */
    static List<Step> forSafety(Deduction deduction, Position room) {
        StepWriter writer = new StepWriter(deduction);
        writer.writeSafety(room);
        return writer.steps;
    }

    private void writeSafety(Position room) {
        List<Thing> dangers = new ArrayList<>(facts.dangers());
        for (Thing danger : dangers) {
            Optional<Deduction.Lead> occupant =
                    deduction.exclusion(danger, room).flatMap(Deduction.Exclusion::occupant);
            if (occupant.isPresent()
                    && dangers.stream()
                            .allMatch(thing -> facts.excludes(occupant.get().thing(), thing))) {
                // The room holds the gold or the dead Wumpus, so one step rules out every danger.
                writeOccupied(room, occupant.get(), dangers);
                return;
            }
        }
        List<Thing> seen =
                dangers.stream().filter(thing -> facts.hasChecked(room, thing)).toList();
        if (!seen.isEmpty()) {
            steps.add(new Step(
                    Step.Kind.VISITED,
                    seen,
                    List.of(),
                    new Step.Grounds(List.of(), List.of(room), List.of(), List.of()),
                    List.of(room)));
            dangers.removeAll(seen);
        }
        Function<Position, List<Thing>> absent = next ->
                dangers.stream().filter(thing -> facts.isSilent(next, thing)).toList();
        while (room.neighbours(facts.size()).stream()
                .anyMatch(next -> !absent.apply(next).isEmpty())) {
            Position silentRoom = Collections.max(
                    room.neighbours(facts.size()),
                    Comparator.comparingInt(next -> absent.apply(next).size()));
            List<Thing> things = absent.apply(silentRoom);
            steps.add(new Step(
                    Step.Kind.SILENT,
                    things,
                    List.of(),
                    new Step.Grounds(List.of(silentRoom), List.of(), List.of(), List.of()),
                    List.of(room)));
            dangers.removeAll(things);
        }
        dangers.forEach(thing -> explain(thing, room));
    }

    /** Writes why a thing is not in a room, when the reason is not a visit or a silent neighbour. */
    private void explain(Thing thing, Position room) {
        Optional<Deduction.Exclusion> exclusion = deduction.exclusion(thing, room);
        if (exclusion.isEmpty()) {
            Clue far = deduction.cluesTo(thing).stream()
                    .filter(clue -> !clue.sources().contains(room))
                    .findFirst()
                    .orElseThrow();
            add(new Step(Step.Kind.APART, List.of(thing), List.of(far), Step.Grounds.NONE, List.of(room)));
        } else if (exclusion.get().occupant().isPresent()) {
            writeOccupied(room, exclusion.get().occupant().get(), List.of(thing));
        } else {
            writeCounting(thing, room, exclusion.get().before());
        }
    }

    private void writeOccupied(Position room, Deduction.Lead occupant, List<Thing> others) {
        writeLocation(occupant);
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

    private void writeLocation(Deduction.Lead lead) {
        List<Clue> clues = fewest(
                lead.clues(),
                kept -> commonSources(kept).size()
                        == commonSources(lead.clues()).size());
        if (clues.isEmpty()
                || clues.get(0).kind() != Clue.Kind.SUPPOSED
                || lead.rooms().isEmpty()) {
            List<Position> others = commonSources(clues);
            others.removeAll(lead.rooms());
            add(new Step(
                    Step.Kind.LOCATED,
                    List.of(lead.thing()),
                    clues,
                    ruleOut(lead.thing(), others),
                    lead.rooms().size() < lead.needed() ? List.of() : lead.rooms()));
        }
    }

    private void writeCounting(Thing thing, Position room, BitSet possible) {
        List<Clue> untouched = deduction.cluesTo(thing).stream()
                .filter(clue -> !clue.sources().contains(room))
                .toList();
        List<Clue> clues = twoApart(untouched, possible)
                .orElseGet(() -> fewest(
                        untouched, kept -> !facts.toBits(commonSources(kept)).intersects(possible)));
        Step step = new Step(
                Step.Kind.COUNTED,
                List.of(thing),
                clues,
                ruleOut(thing, commonSources(clues)),
                List.of(room),
                groups(clues));
        int last = steps.size() - 1;
        if (last >= 0
                && steps.get(last).kind() == Step.Kind.COUNTED
                && steps.get(last).clues().equals(clues)) {
            List<Position> rooms = Stream.concat(steps.get(last).rooms().stream(), Stream.of(room))
                    .distinct()
                    .toList();
            steps.set(last, new Step(step.kind(), step.things(), clues, step.grounds(), rooms, step.groups()));
        } else {
            add(step);
        }
    }

    /** Returns two clues that cannot have the same source. The fewer rooms they share, the shorter the proof. */
    private Optional<List<Clue>> twoApart(List<Clue> clues, BitSet possible) {
        return IntStream.range(0, clues.size())
                .boxed()
                .flatMap(i -> clues.subList(i + 1, clues.size()).stream().map(other -> List.of(clues.get(i), other)))
                .filter(pair -> !facts.toBits(commonSources(pair)).intersects(possible))
                .min(Comparator.comparingInt(pair -> commonSources(pair).size()));
    }

    /** Returns the possible sources of each clue, except the rooms that all of them share. */
    private List<List<Position>> groups(List<Clue> clues) {
        List<Position> shared = commonSources(clues);
        return clues.stream()
                .map(clue -> clue.sources().stream()
                        .filter(room -> facts.mayHold(room, clue.thing()) && !shared.contains(room))
                        .toList())
                .toList();
    }

    /** Returns the reasons why a thing is in none of the rooms. First it writes any steps that those reasons need. */
    private Step.Grounds ruleOut(Thing thing, List<Position> rooms) {
        Step.Grounds grounds =
                new Step.Grounds(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Set<Position> left = new HashSet<>(rooms);
        // Visited rooms come last: a silent room that is named for another room may cover them too.
        for (Position room : rooms.stream()
                .sorted(Comparator.comparing(room -> facts.hasChecked(room, thing)))
                .toList()) {
            if (!left.remove(room)) {
                continue;
            }
            Optional<Position> silentRoom = room.neighbours(facts.size()).stream()
                    .filter(next -> facts.isSilent(next, thing))
                    .max(Comparator.comparingLong(next -> next.neighbours(facts.size()).stream()
                            .filter(left::contains)
                            .count()));
            if (facts.hasChecked(room, thing)) {
                grounds.visited().add(room);
            } else if (silentRoom.isPresent()) {
                grounds.silent().add(silentRoom.get());
                left.remove(silentRoom.get());
                silentRoom.get().neighbours(facts.size()).forEach(left::remove);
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
    private List<Position> commonSources(List<Clue> clues) {
        List<Position> rooms = clues.isEmpty()
                ? Position.all(facts.size())
                : new ArrayList<>(clues.get(0).sources());
        clues.forEach(clue -> rooms.retainAll(clue.sources()));
        return rooms;
    }

    /** Drops each clue in turn, if the remaining clues are still enough. */
    private static List<Clue> fewest(List<Clue> clues, Predicate<List<Clue>> areEnough) {
        List<Clue> kept = clues;
        for (Clue clue : clues) {
            List<Clue> fewer =
                    kept.stream().filter(other -> !other.equals(clue)).toList();
            kept = !fewer.isEmpty() && areEnough.test(fewer) ? fewer : kept;
        }
        return kept;
    }

    private void add(Step step) {
        if (!steps.contains(step)) {
            steps.add(step);
        }
    }
}
