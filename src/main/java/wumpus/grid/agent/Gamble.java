package wumpus.grid.agent;

import wumpus.grid.player.Action;
import wumpus.grid.player.Position;

/**
 * A step or a shot that may go wrong, with the value of each {@link Feature}. It starts from a safely reachable room.
 */
final class Gamble {
    private static final int FEATURES = Feature.values().length;

    private final Position from;
    private final Action action;
    private final double[] features = new double[FEATURES];

    Gamble(Position from, Action action) {
        this.from = from;
        this.action = action;
    }

    @SuppressWarnings("EnumOrdinal")
    Gamble with(Feature feature, double value) {
        features[feature.ordinal()] = value;
        return this;
    }

    /** Tells whether an action from a room is this gamble. All steps into the same room count as one gamble. */
    boolean matches(Position room, Action other) {
        return (action.isShot() || other.isShot())
                ? (action.equals(other) && from.equals(room))
                : from.step(action.direction()).equals(room.step(other.direction()));
    }

    Position from() {
        return from;
    }

    Action action() {
        return action;
    }

    /** Returns the values of the features, in their order. The array is not a copy. */
    double[] features() {
        return features;
    }
}
