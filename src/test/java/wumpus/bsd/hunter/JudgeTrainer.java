package wumpus.bsd.hunter;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.fit.Adam;

/** Holds the weights of a {@link Judge}, and lowers their squared error on samples. */
final class JudgeTrainer {
    private static final int ROWS = 33;
    private static final int SIGNS = Sign.ALL.size();
    private static final int STEPS = 20_000;
    private static final int BATCH = 128;
    private static final double RATE = 0.01;

    /** Starting too hopeful makes the first round try slow plans, such as luring, which it would otherwise never learn. */
    private static final double HOPEFUL_BASE = 1.5;

    private final Dice dice = new SplitMix(1);
    private double[] weights = new double[ROWS * SIGNS];

    JudgeTrainer() {
        for (int k = SIGNS; k < weights.length; k++) {
            weights[k] = (dice.below(201) - 100) / 2_000.0;
        }
        weights[Sign.ALL.indexOf(Sign.BASE)] = HOPEFUL_BASE;
    }

    /** Returns the chance that the game goes on after a plan. */
    static double goesOn(Plan plan) {
        return plan.outlooks().stream().mapToDouble(Outlook::chance).sum();
    }

    Judge judge() {
        return new Judge(rows());
    }

    void fit(List<SignFitter.Sample> samples) {
        Adam adam = new Adam(weights, RATE, STEPS);
        for (int step = 0; step < STEPS; step++) {
            double[][] rows = rows();
            double[] slope = new double[weights.length];
            for (int i = 0; i < BATCH; i++) {
                addSlope(slope, rows, dice.pick(samples));
            }
            weights = adam.climb(slope);
        }
    }

    /** Returns the weights in the form that {@link Judge#fitted} reads. */
    String table() {
        StringBuilder table = new StringBuilder();
        for (int sign = 0; sign < SIGNS; sign++) {
            table.append(String.format(Locale.ROOT, "%-21s", Sign.ALL.get(sign)));
            for (double[] row : rows()) {
                table.append(String.format(Locale.ROOT, " %6.3f", row[sign]));
            }
            table.append('\n');
        }
        return table.toString();
    }

    private double[][] rows() {
        double[][] rows = new double[ROWS][];
        Arrays.setAll(rows, row -> Arrays.copyOfRange(weights, row * SIGNS, (row + 1) * SIGNS));
        return rows;
    }

    private static void addSlope(double[] slope, double[][] rows, SignFitter.Sample sample) {
        Judge judge = new Judge(rows);
        Plan plan = sample.plan();
        double goesOn = goesOn(plan) + 1e-9;
        double error = sample.target() - (plan.value(judge) - plan.win()) / goesOn;
        for (Outlook outlook : plan.outlooks()) {
            double value = judge.value(outlook);
            double pull = error * outlook.chance() / goesOn * value * (1 - value);
            for (int row = 0; row < ROWS; row++) {
                int say = Judge.say(row, outlook.weighed(rows[row]));
                for (int sign = 0; say != 0 && sign < SIGNS; sign++) {
                    slope[row * SIGNS + sign] += say * pull * outlook.sign(sign);
                }
            }
        }
    }
}
