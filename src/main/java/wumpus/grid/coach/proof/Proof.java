package wumpus.grid.coach.proof;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * Steps that prove that a room is safe. If {@code shot} is present, they prove instead that an arrow fired that way
 * from the room must hit. If {@code danger} is present, they prove that the room holds it.
 *
 * @param wumpus the Wumpus after the misses so far, alive or dead
 * @param gone the gold if the player has taken it, and each Wumpus but a living one
 */
public record Proof(
        Position room,
        Optional<Direction> shot,
        Optional<Thing> danger,
        Thing wumpus,
        List<Thing> gone,
        List<Step> steps) {
    /** Tells whether it shows that the gold is still in its room. */
    public boolean findsTheGold() {
        return !gone.contains(Thing.GOLD)
                && rule() != Rule.CASES
                && steps.stream()
                        .anyMatch(step -> step.kind() == Step.Kind.LOCATED
                                && step.things().contains(Thing.GOLD)
                                && step.rooms().equals(List.of(room)));
    }

    /** Returns the rooms where a proof of a shot puts the Wumpus. If it has cases, they differ, so there are none. */
    public List<Position> targets() {
        Step last = steps.get(steps.size() - 1);
        return shot.isPresent() && last.kind() == Step.Kind.LOCATED && rule() != Rule.CASES ? last.rooms() : List.of();
    }

    /** Returns the hardest rule that it uses. */
    public Rule rule() {
        return Collections.max(steps.stream().map(Step::rule).toList());
    }

    /** Returns the rooms where the player learned the facts that the proof uses, in the order of use. */
    public List<Position> restsOn() {
        return steps.stream()
                .flatMap(step -> step.restsOn().stream())
                .distinct()
                .toList();
    }

    Set<Position> mentioned() {
        Set<Position> rooms = new HashSet<>(restsOn());
        steps.forEach(step -> rooms.addAll(step.rooms()));
        return rooms;
    }

    /** Tells whether a thing is the Wumpus as it was before a miss. */
    public boolean isOldStench(Thing thing) {
        return thing.percept() == Percept.STENCH && thing != wumpus;
    }
}
