package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;

/** What she senses in one room. It is a set, so it tells neither a count nor a direction. */
public record Percepts(boolean stench, boolean wings, boolean breeze, boolean glimmer) {
    public static final Percepts NONE = new Percepts(false, false, false, false);

    /** Returns these percepts and one more. */
    public Percepts with(Percept percept) {
        return new Percepts(
                stench || percept == Percept.STENCH,
                wings || percept == Percept.WINGS,
                breeze || percept == Percept.BREEZE,
                glimmer || percept == Percept.GLIMMER);
    }

    /** Tells whether she senses the given percept. */
    public boolean has(Percept percept) {
        return switch (percept) {
            case STENCH -> stench;
            case WINGS -> wings;
            case BREEZE -> breeze;
            case GLIMMER -> glimmer;
        };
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
}
