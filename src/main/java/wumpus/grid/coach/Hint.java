package wumpus.grid.coach;

import java.util.Optional;
import java.util.OptionalDouble;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Belief;

/**
 * What the AI would do, with its reasons.
 *
 * @param proof for safe advice: a proof that the room it is going to is safe, or that its shot must hit
 * @param winChance for a gamble, if the cave is small enough to estimate it: how often the AI wins from here
 */
public record Hint(Belief belief, Advice advice, Optional<Proof> proof, OptionalDouble winChance) {
    public boolean isGamble() {
        return advice.purpose() == Advice.Purpose.GAMBLE;
    }
}
