package wumpus.neural;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Turns some named features into one number.
 *
 * <p>Each row of weights makes one weighted sum of the features. The first sum counts as it is. The others are
 * corrections: they count only when above zero, alternately against and for, which lets a feature matter in some
 * positions and not in others.
 */
public final class Network {
    private final double[][] rows;

    /** Takes rows of weights, without copying them. */
    public Network(double[][] rows) {
        this.rows = rows;
    }

    /**
     * Reads the {@code weights.txt} beside an enum of features. It has a line for each feature: its name, then its
     * weight in each row.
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
        List<String[]> columns = Stream.of(features.getEnumConstants())
                .map(feature -> Objects.requireNonNull(lines.get(feature.name())))
                .toList();
        double[][] rows = new double[columns.get(0).length - 1][];
        Arrays.setAll(
                rows,
                row -> columns.stream()
                        .mapToDouble(words -> Double.parseDouble(words[row + 1]))
                        .toArray());
        return new Network(rows);
    }

    /** Returns the total for the sizes of the features, given in their enum's order. */
    public double total(double[] sizes) {
        double total = 0;
        for (int row = 0; row < rows.length; row++) {
            double sum = sum(row, sizes);
            total += sign(row, sum) * sum;
        }
        return total;
    }

    /** Returns how a row counts in the total for these sizes: 1, -1 or not at all. A fitter needs this. */
    public int sign(int row, double[] sizes) {
        return sign(row, sum(row, sizes));
    }

    private static int sign(int row, double sum) {
        if (row > 0 && sum <= 0) {
            return 0;
        }
        return row % 2 == 0 ? 1 : -1;
    }

    private double sum(int row, double[] sizes) {
        double sum = 0;
        for (int i = 0; i < sizes.length; i++) {
            sum += rows[row][i] * sizes[i];
        }
        return sum;
    }
}
