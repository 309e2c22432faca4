package wumpus.grid.coach.proof;

import java.util.List;
import wumpus.grid.player.Percept;

/** What a room may hold. The Wumpus may move at each miss, so proofs treat it as a new thing after each one. */
public enum Thing {
    PIT(Percept.BREEZE),
    BATS(Percept.WINGS),
    GOLD(Percept.GLIMMER),
    FIRST_WUMPUS(Percept.STENCH),
    WUMPUS_AFTER_ONE_MISS(Percept.STENCH),
    WUMPUS_AFTER_TWO_MISSES(Percept.STENCH);

    static final List<Thing> ALL = List.of(values());
    static final List<Thing> PAIRS = List.of(PIT, BATS);

    /** The Wumpus after each number of misses. */
    static final List<Thing> WUMPUSES = List.of(FIRST_WUMPUS, WUMPUS_AFTER_ONE_MISS, WUMPUS_AFTER_TWO_MISSES);

    private final Percept percept;

    Thing(Percept percept) {
        this.percept = percept;
    }

    public Percept percept() {
        return percept;
    }

    /** Tells whether a cave has two of them, and not one. */
    public boolean isPair() {
        return this == PIT || this == BATS;
    }
}
