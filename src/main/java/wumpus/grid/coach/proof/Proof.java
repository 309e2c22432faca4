package wumpus.grid.coach.proof;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/**
 * Steps that prove a room safe or, with a direction, that an arrow fired that way from the room must hit.
 *
 * @param wumpus the Wumpus as it is now, or as it died
 */
public record Proof(Position room, Optional<Direction> shot, Thing wumpus, List<Step> steps) {
    /** Returns the hardest rule that it uses. */
    public Rule rule() {
        return Collections.max(steps.stream().map(Step::rule).toList());
    }

    /** Returns the rooms in which she learned all that it uses, in the order of use. */
    public List<Position> restsOn() {
        return steps.stream()
                .flatMap(step -> step.restsOn().stream())
                .distinct()
                .toList();
    }

    /** Returns every room that it mentions. */
    Set<Position> named() {
        Set<Position> rooms = new HashSet<>(restsOn());
        steps.forEach(step -> rooms.addAll(step.rooms()));
        return rooms;
    }
}
