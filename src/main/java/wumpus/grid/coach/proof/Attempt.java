package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;

/** One try at a proof: what to prove, the hardest rule allowed, and how deep cases may be nested. */
record Attempt(Claim claim, Rule rule, int depth) {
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
                                deduction,
                                lead -> lead.thing() == deduction.facts().wumpus())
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

    Optional<Proof> on(Facts facts) {
        return steps(facts, List.of())
                .map(steps -> new Proof(
                        claim.room(), claim.shot(), claim.danger(), facts.wumpus(), facts.gone(), List.copyOf(steps)));
    }

    private Optional<List<Step>> steps(Facts facts, List<Clue> supposed) {
        Deduction deduction = new Deduction(facts, rule, supposed);
        Optional<Deduction.Lead> impossible = supposed.isEmpty() ? Optional.empty() : deduction.contradiction();
        if (impossible.isPresent()) {
            return Optional.of(StepWriter.forLocation(deduction, impossible.get()));
        }
        Optional<List<Step>> direct = claim.stepsFrom(deduction);
        if (direct.isPresent()) {
            List<Step> steps = direct.get();
            if (!supposed.isEmpty()) {
                steps.add(Step.plain(Step.Kind.SETTLED, List.of(), List.of(claim.room())));
            }
            return Optional.of(steps);
        }
        return supposed.size() == depth
                ? Optional.empty()
                : deduction.leads().stream()
                        .filter(lead -> lead.rooms().size() > lead.needed())
                        .flatMap(lead -> byCases(deduction, lead, supposed).stream())
                        .min(Comparator.comparingInt(List::size));
    }

    private Optional<List<Step>> byCases(Deduction deduction, Deduction.Lead lead, List<Clue> supposed) {
        List<Step> cases = new ArrayList<>();
        for (Position source : lead.rooms()) {
            List<Clue> more = new ArrayList<>(supposed);
            more.add(new Clue(Clue.Kind.SUPPOSED, lead.thing(), source, List.of(source)));
            Optional<List<Step>> branch = steps(deduction.facts(), more);
            if (branch.isEmpty()) {
                return Optional.empty();
            }
            cases.add(Step.plain(Step.Kind.SUPPOSE, List.of(lead.thing()), List.of(source)));
            cases.addAll(branch.get());
        }
        List<Step> steps = StepWriter.forLocation(deduction, lead);
        cases.removeAll(steps);
        steps.addAll(cases);
        return Optional.of(steps);
    }
}
