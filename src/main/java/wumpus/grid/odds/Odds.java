package wumpus.grid.odds;

import wumpus.grid.player.Percept;

/** The chance that one room holds each kind of event. A room holds one at most, so the chances add. */
public record Odds(double pit, double bats, double wumpus, double gold) {
    /** Allows for rounding errors only. Every real chance is much larger than this. */
    private static final double ROUNDING = 1e-11;

    public static boolean isCertain(double chance) {
        return chance > 1 - ROUNDING;
    }

    /** Returns the chance of the event that gives off a percept. */
    public double of(Percept percept) {
        return switch (percept) {
            case STENCH -> wumpus;
            case WINGS -> bats;
            case BREEZE -> pit;
            case GLIMMER -> gold;
        };
    }

    public double danger() {
        return pit + bats + wumpus;
    }

    /** Tells whether the room is proven free of danger. */
    public boolean isSafe() {
        return danger() == 0;
    }
}
