package wumpus.bsd.hunter.policy;

import wumpus.neural.Network;

/**
 * Estimates the chance of winning from a position: the logistic function of what a small network makes of its
 * {@link Feature}s. The weights are the output of {@code ValueFitter}, in the tools.
 */
record ValueFunction(Network network) {
    /** Returns the chance of winning if a plan turns out a certain way. */
    double value(Outcome outcome) {
        return 1 / (1 + StrictMath.exp(-network.total(outcome.features())));
    }
}
