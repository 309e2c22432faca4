package wumpus.neural;

import java.util.stream.Stream;

/** The Adam rule for gradient ascent: it scales each weight's step by how steady its slope has been. */
public final class Adam {
    private final double[][] mean;
    private final double[][] square;
    private int steps;

    /** Takes a table of zeros with the same shape as the slopes. */
    public Adam(double[][] zeros) {
        mean = zeros;
        square = Stream.of(zeros).map(double[]::clone).toArray(double[][]::new);
    }

    /** Turns a slope, in place, into the step to take. */
    public void toStep(double[][] slopes, double rate) {
        double memory = Math.max(0.01, 1.0 / ++steps);
        for (int i = 0; i < slopes.length; i++) {
            for (int k = 0; k < slopes[i].length; k++) {
                double slope = slopes[i][k];
                mean[i][k] += 0.1 * (slope - mean[i][k]);
                square[i][k] += memory * (slope * slope - square[i][k]);
                slopes[i][k] = rate * mean[i][k] / (Math.sqrt(square[i][k]) + 1e-9);
            }
        }
    }
}
