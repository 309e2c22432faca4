package wumpus.tooling.bench;

import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Prints the results of a benchmark, with one group of rows for each series. Each format is a subclass. */
public abstract class Report {
    /**
     * What a group of rows was played on: a grid of one size, or a {@code wump} from a first seed.
     *
     * @param sizeCell the size for a sheet
     * @param beforeSeed the words that go before a seed to name one game
     * @param filePrefix the same, for the name of a file
     * @param json the fields that name it in JSON
     */
    public record Subject(String sizeCell, String beforeSeed, String filePrefix, Map<String, JsonPrimitive> json) {
        public static Subject grid(int size) {
            return new Subject(
                    String.valueOf(size),
                    "size " + size + ", seed ",
                    size + "-",
                    Map.of("size", new JsonPrimitive(size)));
        }

        public static Subject wump(String opponent, long firstSeed) {
            return new Subject(
                    "",
                    "seed ",
                    "",
                    new TreeMap<>(
                            Map.of("opponent", new JsonPrimitive(opponent), "seed", new JsonPrimitive(firstSeed))));
        }
    }

    final PrintWriter out;
    private final Consumer<String> remarks;
    private boolean hasHeading;

    /** Prints rows on {@code out}, and passes each line of a remark to {@code remarks}. */
    Report(PrintWriter out, Consumer<String> remarks) {
        this.out = out;
        this.remarks = remarks;
    }

    public abstract void startGroup(String heading, Subject subject);

    public abstract void add(Score score);

    /** Prints the group's footer, if the format has one. {@code replays} are commands that show losses of best. */
    void endGroup(List<String> replays) {}

    /** Prints text for people. With JSON or CSV it goes to another stream than the rows. */
    final void remark(String text) {
        text.lines().forEach(remarks);
        out.flush();
    }

    /** Prints a heading, after a blank line unless it is the first. */
    final void printHeading(String heading) {
        remark(hasHeading ? "\n" + heading : heading);
        hasHeading = true;
    }

    final void remarkIfEndedEarly(Score score) {
        if (score.endedEarly()) {
            String why = score.stopReason()
                    .map(text -> " of " + score.agent() + ": " + text)
                    .orElse("");
            remark(format("Stopped after %,d of %,d games%s.", score.tally().games(), score.requested(), why));
        }
    }

    public static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
