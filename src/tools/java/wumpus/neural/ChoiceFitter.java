package wumpus.neural;

import java.util.List;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

/**
 * Fits the weights of a score, so that the option with the highest score earns the most. It uses gradient ascent on the
 * expected reward, with options picked by a softmax of their scores.
 */
public final class ChoiceFitter {
    private static final int HALF_BATCH = 150;
    private static final double RATE = 0.015;

    /** A slope with a smaller factor than this is skipped, to save time. */
    private static final double NEGLIGIBLE = 1e-4;

    /** One option of a choice: the value of each feature, and the reward for taking it. */
    @SuppressWarnings("ArrayRecordComponent") // There are millions, and none is compared.
    public record Trial(double[] features, double reward) {}

    private ChoiceFitter() {}

    /** Improves the weights. The two halves of each batch are computed in parallel. */
    public static void fit(Weights weights, List<List<Trial>> choices, int steps) {
        List<Dice> halves = List.of(new SplitMix(choices.size()), new SplitMix(-choices.size()));
        Adam adam = new Adam(weights.zeros());
        for (int step = 1; step <= steps; step++) {
            double[][] slope = weights.slope(halves, (part, dice) -> {
                for (int i = 0; i < HALF_BATCH; i++) {
                    addSlope(part, weights, dice.pick(choices));
                }
            });
            adam.toStep(slope, RATE * (1 - step / (double) steps));
            weights.add(slope);
        }
    }

    private static void addSlope(double[][] slope, Weights weights, List<Trial> choice) {
        double[] odds = new double[choice.size()];
        double top = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < odds.length; i++) {
            odds[i] = weights.network().total(choice.get(i).features());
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
            double factor = odds[i] / total * (choice.get(i).reward() - earned / total);
            if (Math.abs(factor) > NEGLIGIBLE) {
                weights.addSlope(slope, choice.get(i).features(), factor);
            }
        }
    }
}
