package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;

/**
 * What the player senses in one room. Two pits give the same breeze as one, and no percept has a direction.
 *
 * @param bits one bit for each percept in the set
 */
public record Percepts(int bits) {
    public static final Percepts NONE = new Percepts(0);

    /** Returns these percepts and one more. */
    public Percepts with(Percept percept) {
        return new Percepts(bits | bit(percept));
    }

    /** Tells whether the set contains a percept. */
    public boolean has(Percept percept) {
        return (bits & bit(percept)) != 0;
    }

    /** Lists the percepts in the order in which they are reported. */
    public List<Percept> list() {
        List<Percept> sensed = new ArrayList<>();
        for (Percept percept : Percept.values()) {
            if (has(percept)) {
                sensed.add(percept);
            }
        }
        return sensed;
    }

    /** Returns the bit that stands for a percept. No file stores these bits, so using the ordinal is safe. */
    @SuppressWarnings("EnumOrdinal")
    private static int bit(Percept percept) {
        return 1 << percept.ordinal();
    }
}
