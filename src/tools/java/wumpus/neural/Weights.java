package wumpus.neural;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import wumpus.chance.Dice;

/** The weights of a {@link Network} while they are being fitted. */
public final class Weights {
    private final List<? extends Enum<?>> features;
    private final int rows;
    private double[] flat;
    private Network network;

    /** Starts with the given first row, and small random corrections. */
    public <E extends Enum<E>> Weights(List<E> features, Map<E, Double> firstRow, int rows, Dice dice) {
        this.features = features;
        this.rows = rows;

        double[] start = new double[rows * features.size()];
        Arrays.setAll(
                start,
                k -> k < features.size()
                        ? firstRow.getOrDefault(features.get(k), 0.0)
                        : (dice.below(201) - 100) / 2_000.0);
        set(start);
    }

    public Network network() {
        return network;
    }

    /** Takes so many steps with Adam, each up the slope that {@code slope} adds to the array it is given. */
    public void climb(double rate, int steps, Consumer<double[]> slope) {
        Adam adam = new Adam(flat, rate, steps);
        for (int step = 0; step < steps; step++) {
            double[] sum = new double[flat.length];
            slope.accept(sum);
            set(adam.climb(sum));
        }
    }

    /** Adds the slope of the network's total for some sizes, times a pull. */
    public void addSlope(double[] slope, double[] sizes, double pull) {
        for (int row = 0; row < rows; row++) {
            int sign = network.sign(row, sizes);
            for (int k = 0; sign != 0 && k < sizes.length; k++) {
                slope[row * sizes.length + k] += sign * pull * sizes[k];
            }
        }
    }

    /** Writes the weights over those in the source, in the form that {@link Network#fittedFor} reads. */
    public void save(Class<?> fitter) throws IOException {
        StringBuilder table = new StringBuilder("# Written by " + fitter.getSimpleName() + "; see Network.\n");
        for (int k = 0; k < features.size(); k++) {
            table.append(String.format(Locale.ROOT, "%-21s", features.get(k)));
            for (int row = 0; row < rows; row++) {
                table.append(String.format(Locale.ROOT, " %6.3f", flat[row * features.size() + k]));
            }
            table.append('\n');
        }
        Path folder = Files.createDirectories(
                Path.of("src/main/resources", fitter.getPackageName().replace('.', '/')));
        Files.writeString(folder.resolve("weights.txt"), table);
    }

    private void set(double[] weights) {
        flat = weights;
        double[][] table = new double[rows][];
        Arrays.setAll(table, row -> Arrays.copyOfRange(flat, row * features.size(), (row + 1) * features.size()));
        network = new Network(table);
    }
}
