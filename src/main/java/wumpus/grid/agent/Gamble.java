package wumpus.grid.agent;

import wumpus.grid.player.Action;
import wumpus.grid.player.Position;

/** A step or a shot that may go wrong, from a room that she can reach safely, with the size of each feature. */
final class Gamble {
    private static final int FEATURES = Feature.values().length;

    private final Position from;
    private final Action action;
    private final double[] features = new double[FEATURES];

    /** Starts a gamble with every feature at zero. */
    Gamble(Position from, Action action) {
        this.from = from;
        this.action = action;
    }

    /** Sets a feature, and returns this gamble. */
    @SuppressWarnings("EnumOrdinal")
    Gamble with(Feature feature, double size) {
        features[feature.ordinal()] = size;
        return this;
    }

    /** Tells whether an action from a room is this gamble. A step is the same from whichever side it enters. */
    boolean is(Position room, Action other) {
        return (action.isShot() || other.isShot())
                ? (action.equals(other) && from.equals(room))
                : from.step(action.direction()).equals(room.step(other.direction()));
    }

    /** Returns the room to take it from. */
    Position from() {
        return from;
    }

    /** Returns the step or the shot. */
    Action action() {
        return action;
    }

    /** Returns the sizes of the features, in their order, without copying them. */
    double[] features() {
        return features;
    }
}
