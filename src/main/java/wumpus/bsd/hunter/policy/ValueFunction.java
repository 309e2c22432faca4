package wumpus.bsd.hunter.policy;

import wumpus.neural.Network;

/**
 * Estimates the chance of winning from a position. A small network turns the {@link Feature}s into a number, and the
 * logistic function turns that into a chance. The weights come from {@code ValueFitter}, in the tools.
 */
record ValueFunction(Network network) {
    /** Returns the chance of winning after one possible result of a plan. */
    double value(PlanResult outcome) {
        return 1 / (1 + StrictMath.exp(-network.total(outcome.features())));
    }
}
