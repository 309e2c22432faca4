package wumpus.grid.cave;

import wumpus.grid.player.Rules;

/**
 * The kinds of event, and how many of each a cave holds. They are placed in this order, so changing it would change the
 * cave that each seed gives.
 */
public enum EventKind {
    WUMPUS(1, "Wumpus"),
    GOLD(1, "gold"),
    PIT(Rules.PITS, "pits"),
    BATS(Rules.BATS, "rooms of bats");

    private final int count;
    private final String noun;

    EventKind(int count, String noun) {
        this.count = count;
        this.noun = noun;
    }

    /** Returns how many a cave holds. */
    public int count() {
        return count;
    }

    /** Returns the words that follow the count in a message, such as "pits" in "2 pits". */
    public String noun() {
        return noun;
    }

    /** Makes a new event of this kind. */
    public Event create() {
        return switch (this) {
            case WUMPUS -> new Wumpus();
            case GOLD -> new Gold();
            case PIT -> new Pit();
            case BATS -> new Bats();
        };
    }
}
