package wumpus.grid.coach;

import java.util.Optional;
import java.util.OptionalDouble;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Belief;

/**
 * What the AI would do, with its case.
 *
 * @param proof for safe advice: that the room it heads for is safe, or that its shot must hit
 * @param winChance for a gamble in a cave small enough to tell: how often the AI wins from here
 */
public record Hint(Belief belief, Advice advice, Optional<Proof> proof, OptionalDouble winChance) {
    /** Tells whether nothing safe is left. */
    public boolean isGamble() {
        return advice.purpose() == Advice.Purpose.GAMBLE;
    }
}
