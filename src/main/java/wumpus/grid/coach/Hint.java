package wumpus.grid.coach;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import wumpus.grid.agent.Advice;
import wumpus.grid.coach.proof.Proof;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Position;

/**
 * What the AI would do, with its reasons.
 *
 * @param way the rooms that it would walk through, all of them safe
 * @param proof about the first room on the way that is not obviously safe. If there is no such room, it is about the
 *     sure shot or the room to go to, and a gamble has none.
 * @param isObvious whether its next action is a step that needs no proof
 * @param winChance for a gamble, if the cave is small enough to estimate it: how often the AI wins from here
 */
public record Hint(
        Belief belief,
        Advice advice,
        List<Position> way,
        Optional<Proof> proof,
        boolean isObvious,
        OptionalDouble winChance) {
    public boolean isGamble() {
        return advice.purpose() == Advice.Purpose.GAMBLE;
    }
}
