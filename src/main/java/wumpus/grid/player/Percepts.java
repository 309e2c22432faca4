package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;

/**
 * What she senses in one room. It is a set, so it tells neither a count nor a direction.
 *
 * @param bits one for each percept in the set
 */
public record Percepts(int bits) {
    public static final Percepts NONE = new Percepts(0);

    /** Returns these percepts and one more. */
    public Percepts with(Percept percept) {
        return new Percepts(bits | bit(percept));
    }

    /** Tells whether she senses the given percept. */
    public boolean has(Percept percept) {
        return (bits & bit(percept)) != 0;
    }

    /** Lists what she senses, in the order of reporting. */
    public List<Percept> list() {
        List<Percept> sensed = new ArrayList<>();
        for (Percept percept : Percept.values()) {
            if (has(percept)) {
                sensed.add(percept);
            }
        }
        return sensed;
    }

    /** Returns the bit that stands for a percept. It is never stored. */
    @SuppressWarnings("EnumOrdinal")
    private static int bit(Percept percept) {
        return 1 << percept.ordinal();
    }
}
