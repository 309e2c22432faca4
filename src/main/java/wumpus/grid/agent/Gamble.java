package wumpus.grid.agent;

import wumpus.grid.player.Action;
import wumpus.grid.player.Position;

/** A step or a shot that may go wrong, from a room that she can reach safely, with the size of each factor. */
final class Gamble {
    private static final int FACTORS = Factor.values().length;

    private final Position from;
    private final Action action;
    private final double[] factors = new double[FACTORS];

    /** Starts a gamble with every factor at zero. */
    Gamble(Position from, Action action) {
        this.from = from;
        this.action = action;
    }

    /** Sets a factor, and returns this gamble. */
    @SuppressWarnings("EnumOrdinal")
    Gamble with(Factor factor, double size) {
        factors[factor.ordinal()] = size;
        return this;
    }

    /** Returns the room to take it from. */
    Position from() {
        return from;
    }

    /** Returns the step or the shot. */
    Action action() {
        return action;
    }

    /** Returns the sizes of the factors, in their order, without copying them. */
    double[] factors() {
        return factors;
    }
}
