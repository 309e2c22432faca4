package wumpus.grid.coach.proof;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/**
 * Steps that prove that a room is safe or, if {@code shot} is present, that an arrow fired that way from the room must
 * hit.
 *
 * @param wumpus the Wumpus after the misses so far, alive or dead
 */
public record Proof(Position room, Optional<Direction> shot, Thing wumpus, List<Step> steps) {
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
}
