package wumpus.grid.coach.proof;

import java.util.List;
import wumpus.grid.player.Position;

/**
 * A sign that one of a few rooms holds a thing.
 *
 * @param at the room where the player got the clue
 * @param sources the rooms where the thing could be
 */
public record Clue(Kind kind, Thing thing, Position at, List<Position> sources) {
    /** How the player got the clue. */
    public enum Kind {
        /** The player sensed the thing from a neighbouring room. */
        SENSED,
        /** Bats seized the player there, or the gold was picked up there. */
        MET,
        /** The player's arrow killed the Wumpus. */
        HIT,
        /** The clue is not real, but supposed for one case of a proof. */
        SUPPOSED
    }

    /** Returns the rooms of those clues that were sensed, or else the rooms of the other clues. */
    public static List<Position> placesOf(List<Clue> clues, boolean sensed) {
        return clues.stream()
                .filter(clue -> (clue.kind() == Kind.SENSED) == sensed)
                .map(Clue::at)
                .toList();
    }
}
