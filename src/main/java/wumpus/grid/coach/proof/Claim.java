package wumpus.grid.coach.proof;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** What is to be proved of a room: that a shot from it must hit, that it holds a danger, or else that it is safe. */
record Claim(Position room, Optional<Direction> shot, Optional<Thing> danger) {
    /** Returns the steps that lead to it, if a deduction shows that it is true. */
    Optional<List<Step>> stepsFrom(Deduction deduction) {
        if (danger.isPresent()) {
            return locating(
                    deduction,
                    lead -> lead.thing() == danger.get()
                            && lead.rooms().size() == lead.needed()
                            && lead.rooms().contains(room));
        }
        if (shot.isPresent()) {
            return deduction.mustHit(room, shot.get())
                    ? locating(
                            deduction, lead -> lead.thing() == deduction.facts().wumpus())
                    : Optional.empty();
        }
        return deduction.isSafe(room) ? Optional.of(StepWriter.forSafety(deduction, room)) : Optional.empty();
    }

    private static Optional<List<Step>> locating(Deduction deduction, Predicate<Deduction.Lead> fits) {
        return deduction.leads().stream()
                .filter(fits)
                .map(lead -> StepWriter.forLocation(deduction, lead))
                .min(Comparator.comparingInt(List::size));
    }
}
