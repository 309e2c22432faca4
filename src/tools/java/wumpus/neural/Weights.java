package wumpus.neural;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import wumpus.chance.Dice;

/**
 * The weights of a {@link Network} while they are being fitted. They are one table, with a line for each feature and
 * then a line for each input of the second layer. Slopes (gradients) and steps are tables of the same shape.
 */
public final class Weights {
    private final List<? extends Enum<?>> features;
    private final double[][] table;
    private final Network network;

    private Weights(List<? extends Enum<?>> features, List<double[][]> layers) {
        this.features = features;
        table = layers.stream().flatMap(Stream::of).toArray(double[][]::new);
        network = new Network(layers);
    }

    /** Returns one layer, with the given first row and small random corrections. */
    public static <E extends Enum<E>> Weights oneLayer(List<E> features, Map<E, Double> firstRow, int rows, Dice dice) {
        double[][] layer = new double[features.size()][rows];
        for (int row = 0; row < rows; row++) {
            for (int k = 0; k < features.size(); k++) {
                layer[k][row] =
                        row == 0 ? firstRow.getOrDefault(features.get(k), 0.0) : (dice.below(201) - 100) / 2_000.0;
            }
        }
        return new Weights(features, List.<double[][]>of(layer));
    }

    /** Returns two random layers whose output starts near {@code total}. The first feature must always be 1. */
    public static Weights twoLayers(List<? extends Enum<?>> features, int hidden, int rows, double total, Dice dice) {
        double[][] first = new double[features.size()][hidden];
        double[][] second = new double[hidden][rows];
        for (int unit = 1; unit < hidden; unit++) {
            for (double[] feature : first) {
                feature[unit] = 0.3 * (2 * dice.fraction() - 1);
            }
            Arrays.setAll(second[unit], row -> 0.08 * (2 * dice.fraction() - 1));
        }
        first[0][0] = 1;
        second[0][0] = total;
        return new Weights(features, List.of(first, second));
    }

    /** Returns the network, which changes as the weights do. */
    public Network network() {
        return network;
    }

    public double[][] zeros() {
        return Stream.of(table).map(line -> new double[line.length]).toArray(double[][]::new);
    }

    /** Sums the slope over a batch. Its two halves are computed in parallel, and always added in the same order. */
    public <T> double[][] slope(List<T> batch, BiConsumer<double[][], T> addSlope) {
        List<double[][]> halves = Stream.of(
                        batch.subList(0, batch.size() / 2), batch.subList(batch.size() / 2, batch.size()))
                .parallel()
                .map(half -> {
                    double[][] slope = zeros();
                    half.forEach(item -> addSlope.accept(slope, item));
                    return slope;
                })
                .toList();
        for (int line = 0; line < table.length; line++) {
            Network.addTimes(halves.get(0)[line], halves.get(1)[line], 1);
        }
        return halves.get(0);
    }

    public void add(double[][] step) {
        for (int line = 0; line < table.length; line++) {
            Network.addTimes(table[line], step[line], 1);
        }
    }

    /** Adds to {@code slope} the gradient of the network's total at these feature values, times {@code factor}. */
    public void addSlope(double[][] slope, double[] values, double factor) {
        boolean deep = table.length > values.length;
        double[] hidden = deep ? Network.aboveZero(network.sums(0, values)) : new double[0];
        double[] last = deep ? network.sums(1, hidden) : network.sums(0, values);
        Arrays.setAll(last, row -> Network.sign(row, last[row]) * factor);
        double[] first = deep ? new double[hidden.length] : last;
        for (int unit = 0; unit < hidden.length; unit++) {
            Network.addTimes(slope[values.length + unit], last, hidden[unit]);
            for (int row = 0; hidden[unit] > 0 && row < last.length; row++) {
                first[unit] += table[values.length + unit][row] * last[row];
            }
        }
        for (int k = 0; k < values.length; k++) {
            Network.addTimes(slope[k], first, values[k]);
        }
    }

    /** Reports how many rows of each of the two layers are "dead": never above zero in any of the positions. */
    public String deadRows(List<double[]> positions) {
        List<double[]> hidden = positions.stream()
                .map(values -> Network.aboveZero(network.sums(0, values)))
                .toList();
        return dead(hidden) + " and "
                + dead(hidden.stream().map(inputs -> network.sums(1, inputs)).toList()) + " rows dead";
    }

    /** Overwrites {@code weights.txt} in the source, in the format that {@link Network#fittedFor} reads. */
    public void save(Class<?> fitter) throws IOException {
        StringBuilder text = new StringBuilder("# Written by " + fitter.getSimpleName() + "; see Network.\n");
        for (int line = 0; line < table.length; line++) {
            text.append(String.format(
                    Locale.ROOT, "%-21s", line < features.size() ? features.get(line) : line - features.size()));
            for (double weight : table[line]) {
                text.append(String.format(Locale.ROOT, " %6.3f", weight));
            }
            text.append('\n');
        }
        Path folder = Files.createDirectories(
                Path.of("src/main/resources", fitter.getPackageName().replace('.', '/')));
        Files.writeString(folder.resolve("weights.txt"), text);
    }

    private static String dead(List<double[]> sums) {
        int rows = sums.get(0).length;
        return IntStream.range(1, rows)
                        .filter(row -> sums.stream().allMatch(sum -> sum[row] <= 0))
                        .count() + " of " + rows;
    }
}
