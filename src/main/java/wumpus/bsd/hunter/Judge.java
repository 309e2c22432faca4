package wumpus.bsd.hunter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Estimates the chance of winning from a position, by a small neural network over its {@link Sign}s.
 *
 * <p>Each row of weights makes one weighted sum of the signs. The first sum counts as it is. The others count only when
 * above zero, alternately for and against, which lets a sign matter in some positions and not in others. The logistic
 * function turns the total into a chance. The weights are the output of {@code SignFitter}, in the test sources.
 */
final class Judge {
    private final double[][] rows;

    /** Takes rows of weights, each in the order of {@link Sign#ALL}, without copying them. */
    Judge(double[][] rows) {
        this.rows = rows;
    }

    /** Reads the fitted weights. The file has a line for each sign: its name, then its weight in each row. */
    static Judge fitted() {
        try (InputStream file = Objects.requireNonNull(Judge.class.getResourceAsStream("weights.txt"))) {
            Map<String, String[]> lines = new HashMap<>();
            new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .map(line -> line.split(" +", -1))
                    .forEach(words -> lines.put(words[0], words));
            List<String[]> bySign = Sign.ALL.stream()
                    .map(sign -> Objects.requireNonNull(lines.get(sign.name())))
                    .toList();
            double[][] rows = new double[bySign.get(0).length - 1][];
            Arrays.setAll(
                    rows,
                    row -> bySign.stream()
                            .mapToDouble(words -> Double.parseDouble(words[row + 1]))
                            .toArray());
            return new Judge(rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the chance of winning if a plan turns out a certain way. */
    double value(Outlook outlook) {
        double total = 0;
        for (int row = 0; row < rows.length; row++) {
            double sum = outlook.weighed(rows[row]);
            total += say(row, sum) * sum;
        }
        return 1 / (1 + StrictMath.exp(-total));
    }

    /** Returns how a row's sum counts in the total: 1, -1 or not at all. */
    static int say(int row, double sum) {
        if (row > 0 && sum <= 0) {
            return 0;
        }
        return row % 2 == 0 ? 1 : -1;
    }
}
