package wumpus.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small neural network, which turns the values of some features into one number.
 *
 * <p>Each row of weights makes one weighted sum of the features. The first sum is always added to the total. The others
 * count only when they are above zero: odd rows are subtracted and even rows are added. So a feature can matter in some
 * positions and not in others.
 *
 * <p>A network may have one more layer in front. Its sums, with negative ones set to zero, are the inputs of the last
 * layer.
 */
public final class Network {
    /** Each layer is indexed {@code [input][row]}. In this order the JVM can compute several rows at once. */
    private final List<double[][]> layers;

    /** The weights are not copied. */
    public Network(List<double[][]> layers) {
        this.layers = layers;
    }

    /**
     * Reads the {@code weights.txt} beside an enum of features. It has a line for each feature: its name, then its
     * weight in each row. If there is a second layer, the lines of its inputs are named by number, from 0.
     */
    public static Network fittedFor(Class<? extends Enum<?>> features) {
        Map<String, String[]> lines = new HashMap<>();
        try (InputStream file = Objects.requireNonNull(features.getResourceAsStream("weights.txt"))) {
            new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" +", -1))
                    .forEach(words -> lines.put(words[0], words));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        double[][] first = layer(lines, Stream.of(features.getEnumConstants()).map(Enum::name));
        if (!lines.containsKey("0")) {
            return new Network(List.<double[][]>of(first));
        }
        Stream<String> numbers = IntStream.range(0, first[0].length).mapToObj(String::valueOf);
        return new Network(List.of(first, layer(lines, numbers)));
    }

    /** Returns the network's output. The values of the features are given in the order of their enum. */
    public double total(double[] values) {
        double[] sums = sums(0, values);
        for (int layer = 1; layer < layers.size(); layer++) {
            sums = sums(layer, aboveZero(sums));
        }
        double total = 0;
        for (int row = 0; row < sums.length; row++) {
            total += sign(row, sums[row]) * sums[row];
        }
        return total;
    }

    /** Returns each weighted sum of one layer. */
    double[] sums(int layer, double[] inputs) {
        double[][] weights = layers.get(layer);
        double[] sums = new double[weights[0].length];
        for (int input = 0; input < inputs.length; input++) {
            addTimes(sums, weights[input], inputs[input]);
        }
        return sums;
    }

    /** Adds a multiple of one array to another. */
    static void addTimes(double[] sums, double[] values, double times) {
        if (times != 0) {
            for (int row = 0; row < sums.length; row++) {
                sums[row] += values[row] * times;
            }
        }
    }

    /** Sets the sums that are below zero to zero, and returns them all. */
    static double[] aboveZero(double[] sums) {
        for (int row = 0; row < sums.length; row++) {
            sums[row] = Math.max(0, sums[row]);
        }
        return sums;
    }

    /** Returns 1 if a row of the last layer is added to the total, -1 if it is subtracted, and 0 if it is ignored. */
    static int sign(int row, double sum) {
        int sign = row % 2 == 0 ? 1 : -1;
        return row == 0 || sum > 0 ? sign : 0;
    }

    private static double[][] layer(Map<String, String[]> lines, Stream<String> names) {
        return names.map(name -> Stream.of(Objects.requireNonNull(lines.get(name)))
                        .skip(1)
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toArray(double[][]::new);
    }
}
