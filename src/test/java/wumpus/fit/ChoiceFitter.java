package wumpus.fit;

import java.util.List;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

/**
 * Fits the weights of a linear score, so that picking the option with the highest score earns the most. It climbs the
 * expected reward of a softmax over the options, with Adam.
 */
public final class ChoiceFitter {
    private static final int STEPS = 12_000;
    private static final int BATCH = 2_000;
    private static final double RATE = 0.03;

    /** One option of a choice: the size of each factor, and what came of taking it. */
    @SuppressWarnings("ArrayRecordComponent") // There are millions, and none is compared.
    public record Trial(float[] factors, double reward) {}

    private ChoiceFitter() {}

    /** Returns better weights, starting from the given ones. */
    public static double[] fit(double[] start, List<List<Trial>> choices) {
        double[] weights = start;
        Adam adam = new Adam(start, RATE, STEPS);
        Dice dice = new SplitMix(choices.size());
        for (int step = 1; step <= STEPS; step++) {
            double[] slope = new double[weights.length];
            for (int i = 0; i < BATCH; i++) {
                addSlope(slope, weights, dice.pick(choices));
            }
            weights = adam.climb(slope);
        }
        return weights;
    }

    private static void addSlope(double[] slope, double[] weights, List<Trial> choice) {
        double[] odds = new double[choice.size()];
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < odds.length; i++) {
            for (int k = 0; k < weights.length; k++) {
                odds[i] += weights[k] * choice.get(i).factors()[k];
            }
            top = Math.max(top, odds[i]);
        }
        double total = 0;
        double earned = 0;
        for (int i = 0; i < odds.length; i++) {
            odds[i] = Math.exp(odds[i] - top);
            total += odds[i];
            earned += odds[i] * choice.get(i).reward();
        }
        for (int i = 0; i < odds.length; i++) {
            double pull = odds[i] / total * (choice.get(i).reward() - earned / total);
            for (int k = 0; k < weights.length; k++) {
                slope[k] += pull * choice.get(i).factors()[k];
            }
        }
    }
}
