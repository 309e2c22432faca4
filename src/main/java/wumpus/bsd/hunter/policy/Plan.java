package wumpus.bsd.hunter.policy;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import wumpus.bsd.hunter.protocol.Order;

/**
 * A safe walk and then one final order: a shot, a step that may be risky, or bumping a wall to wake the Wumpus.
 *
 * @param win the chance that the final order wins at once
 * @param outcomes the ways that the game may go on; the remaining chance is that of losing at once
 */
record Plan(List<Integer> walk, Order finalOrder, double win, List<PlanResult> outcomes) {
    /** Returns the plan most likely to win. In a tie, the first is chosen. */
    static Plan best(List<Plan> plans, ValueFunction values) {
        return Collections.max(plans, Comparator.comparingDouble(plan -> plan.value(values)));
    }

    /** Returns the estimated chance of winning by this plan. */
    double value(ValueFunction values) {
        double value = win;
        for (PlanResult outcome : outcomes) {
            value += outcome.chance() * values.value(outcome);
        }
        return value;
    }
}
