package wumpus.neural;

/** Gradient ascent by the Adam rule, with a rate that falls to zero over a set number of steps. */
public final class Adam {
    private final double[] weights;
    private final double[] mean;
    private final double[] square;
    private final double firstRate;
    private final int steps;
    private int step;

    public Adam(double[] start, double firstRate, int steps) {
        this.weights = start.clone();
        this.mean = new double[start.length];
        this.square = new double[start.length];
        this.firstRate = firstRate;
        this.steps = steps;
    }

    /** Takes one step up a slope, and returns the new weights. */
    public double[] climb(double[] slope) {
        step++;
        double rate = firstRate * (1 - step / (double) steps);
        for (int k = 0; k < weights.length; k++) {
            mean[k] += 0.1 * (slope[k] - mean[k]);
            square[k] += Math.max(0.01, 1.0 / step) * (slope[k] * slope[k] - square[k]);
            weights[k] += rate * mean[k] / (Math.sqrt(square[k]) + 1e-9);
        }
        return weights.clone();
    }
}
