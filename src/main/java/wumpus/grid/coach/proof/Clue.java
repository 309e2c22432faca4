package wumpus.grid.coach.proof;

import java.util.List;
import wumpus.grid.player.Position;

/**
 * A sign that one of some rooms holds a thing.
 *
 * @param at the room where she got it
 * @param scope the rooms that could be its source
 */
public record Clue(Kind kind, Thing thing, Position at, List<Position> scope) {
    /** How she got it. */
    public enum Kind {
        /** She sensed it next door. */
        SENSED,
        /** Bats seized her there, or she picked up the gold. */
        MET,
        /** Her arrow killed it. */
        HIT,
        /** It is only supposed, for one case of a proof. */
        SUPPOSED
    }
}
