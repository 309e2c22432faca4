package wumpus.bsd.hunter.policy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import wumpus.bsd.hunter.protocol.Order;

/**
 * A safe walk, and then one deed: a shot, a step into doubt, or bumping the wall until the Wumpus wakes.
 *
 * @param win the chance that the deed wins at once
 * @param outcomes the ways that the game may go on; the chance that is left over is that of losing at once
 */
record Plan(List<Integer> walk, Order finalOrder, double win, List<Outcome> outcomes) {
    /** Returns the plan most likely to win, and of equals the first. */
    static Plan best(List<Plan> plans, ValueFunction values) {
        return Collections.max(plans, Comparator.comparingDouble(plan -> plan.value(values)));
    }

    /** Returns the estimated chance of winning by this plan. */
    double value(ValueFunction values) {
        double value = win;
        for (Outcome outcome : outcomes) {
            value += outcome.chance() * values.value(outcome);
        }
        return value;
    }
}
