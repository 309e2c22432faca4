package wumpus.bsd.hunter.policy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.bsd.hunter.protocol.RoomDescription;
import wumpus.chance.Dice;

/**
 * Plays one training game like the {@code best} hunter, but with a little randomness, and records how each plan turned
 * out. A position is scored by the odds of the later plans, not by whether they were lucky. This makes the scores much
 * less noisy.
 */
final class PractisingHunter implements Hunter {
    private static final double NOISE = 0.008;
    /** How much of the next step's error is passed back to a position. This is the lambda of TD(lambda) learning. */
    private static final double TRUST = 0.8;

    /** A position, and the chance of winning that the network should learn to give it. */
    record Sample(PlanResult outcome, double target) {}

    private final ValueFunction values;
    private final Dice dice;
    private final Hunter best = new BestHunter(this::choose);
    private final List<Plan> chosen = new ArrayList<>();
    private final List<Double> bestValues = new ArrayList<>();
    /** For each chosen plan, the room as it was described after the final order. */
    private final List<RoomDescription> seen = new ArrayList<>();

    private boolean finalOrderSent;

    PractisingHunter(ValueFunction values, Dice dice) {
        this.values = values;
        this.dice = dice;
    }

    @Override
    public Order decide(Chart chart) {
        if (finalOrderSent) {
            // A bump is repeated, and the last one counts.
            seen.set(seen.size() - 1, chart.description());
        }
        Order order = best.decide(chart);
        finalOrderSent =
                !chosen.isEmpty() && order.equals(chosen.get(chosen.size() - 1).finalOrder());
        if (seen.size() < chosen.size()) {
            seen.add(chart.description());
        }
        return order;
    }

    /** Returns the positions of the finished game, last first. */
    List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        double surprise = 0;
        for (int i = chosen.size() - 2; i >= 0; i--) {
            double target = bestValues.get(i + 1) + TRUST * surprise;
            Plan plan = chosen.get(i);
            RoomDescription room = seen.get(i);
            surprise = 0;
            for (PlanResult outcome : plan.outcomes()) {
                if (happened(outcome, plan, room)) {
                    samples.add(new Sample(outcome, target));
                    surprise = target - values.value(outcome);
                }
            }
        }
        return samples;
    }

    private Plan choose(List<Plan> plans) {
        double[] worth = plans.stream().mapToDouble(plan -> plan.value(values)).toArray();
        bestValues.add(Arrays.stream(worth).max().orElseThrow());
        Arrays.setAll(worth, i -> worth[i] - NOISE * StrictMath.log(-StrictMath.log((1 + dice.below(9_999)) / 1e4)));
        chosen.add(plans.get(IntStream.range(0, worth.length)
                .reduce((i, j) -> worth[j] > worth[i] ? j : i)
                .orElseThrow()));
        return chosen.get(chosen.size() - 1);
    }

    private static boolean happened(PlanResult outcome, Plan plan, RoomDescription room) {
        boolean flown = room.room() != plan.finalOrder().rooms().get(0)
                && plan.outcomes().stream().anyMatch(any -> has(any, Feature.CARRIED_BY_BATS));
        return has(outcome, Feature.CARRIED_BY_BATS) ? flown : !flown && has(outcome, Feature.STENCH) == room.stench();
    }

    @SuppressWarnings("EnumOrdinal")
    private static boolean has(PlanResult outcome, Feature feature) {
        return outcome.features()[feature.ordinal()] > 0;
    }
}
