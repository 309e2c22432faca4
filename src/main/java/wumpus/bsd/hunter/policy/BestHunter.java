package wumpus.bsd.hunter.policy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.neural.Network;

/** Takes every step that has no risk, then the plan most likely to win. It follows a plan until it learns something. */
final class BestHunter implements Hunter {
    /** Bumping a wall can make the Wumpus move (a "lure"). In a large cave it may never come near, hence this limit. */
    private static final int MOST_BUMPS = 300;
    /** The limit when there is no other plan. One is still needed: with a broken ring, the Wumpus may never come. */
    private static final int MOST_BUMPS_WHEN_STUCK = 1_200;

    private final Function<List<Plan>, Plan> choice;
    private final Deque<Integer> walk = new ArrayDeque<>();
    private @Nullable Order finalOrder;
    private int revision;
    private int bumps;

    BestHunter(Function<List<Plan>, Plan> choice) {
        this.choice = choice;
    }

    /** Returns the hunter that chooses plans with the trained {@link ValueFunction}. */
    static Hunter fitted() {
        return new BestHunter(plans -> Plan.best(plans, Fitted.VALUES));
    }

    /** A holder class: the weights are read once, and only when they are first needed. */
    private static final class Fitted {
        static final ValueFunction VALUES = new ValueFunction(Network.fittedFor(Feature.class));
    }

    @Override
    public Order decide(Chart chart) {
        if (finalOrder == null || chart.revision() != revision) {
            Plans plans = new Plans(chart);
            Plan plan = plans.freeStep().orElseGet(() -> choose(plans));
            walk.clear();
            walk.addAll(plan.walk());
            finalOrder = plan.finalOrder();
            revision = chart.revision();
        }
        if (!walk.isEmpty()) {
            return Order.move(walk.remove(), "on the way, because " + finalOrder.reason());
        }
        Order order = finalOrder;
        // A bump is repeated until the Wumpus wakes. That changes the chart's revision, and a new plan is made.
        boolean bump = !order.isShot() && !chart.description().exits().containsAll(order.rooms());
        bumps += bump ? 1 : 0;
        finalOrder = bump ? order : null;
        return order;
    }

    private Plan choose(Plans plans) {
        List<Plan> options = new ArrayList<>(plans.shotsAndSteps());
        if (bumps < (options.isEmpty() ? MOST_BUMPS_WHEN_STUCK : MOST_BUMPS)) {
            options.addAll(plans.lures());
        }
        return options.isEmpty() ? plans.hopelessShot() : choice.apply(options);
    }
}
