package wumpus.tooling.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import wumpus.chance.Interval;

/** Prints scores or grades, with one group of rows for each series. Each format is a subclass. */
public abstract class Report {
    /** The game that a group of rows is about: the grid game if there is a size, and otherwise {@code wump}. */
    public record Subject(OptionalInt size, String opponent, long firstSeed) {
        /** Returns the size in a pattern such as "size %d", or "" for {@code wump}. */
        String sizeAs(String pattern) {
            return size.isPresent() ? format(pattern, size.getAsInt()) : "";
        }
    }

    final PrintWriter out;
    Subject subject = new Subject(OptionalInt.empty(), "", 0);
    boolean isSheet;
    private final Consumer<String> remarks;
    private boolean hasHeading;

    /** Prints rows on {@code out}, and passes each line of a remark to {@code remarks}. */
    Report(PrintWriter out, Consumer<String> remarks) {
        this.out = out;
        this.remarks = remarks;
    }

    /** Makes this report a grade sheet. Call it first. {@code knownText} is the students' names and notes so far. */
    public void startSheet(String knownText) {
        isSheet = true;
    }

    public void startGroup(String heading, Subject played) {
        subject = played;
    }

    public abstract void add(Row row);

    /** Prints the group's footer, if the format has one. {@code replays} are commands that replay lost games. */
    public void endGroup(List<String> replays) {}

    /** Prints text for people. With JSON or CSV it goes to another stream than the rows. */
    public final void remark(String text) {
        text.lines().forEach(remarks);
        out.flush();
    }

    /** Prints a heading, after a blank line unless it is the first. */
    final void printHeading(String heading) {
        remark(hasHeading ? "\n" + heading : heading);
        hasHeading = true;
    }

    /** Says that the games stopped early. A grade sheet says so in the row's note instead. */
    final void remarkIfEndedEarly(Score score) {
        if (score.endedEarly() && !isSheet) {
            String why = score.stopReason()
                    .map(text -> " of " + score.agent() + ": " + text)
                    .orElse("");
            remark(format("Stopped after %,d of %,d games%s.", score.tally().games(), score.requested(), why));
        }
    }

    /** Describes the difference between two scores. */
    public static String points(Interval gap) {
        return format(
                "%+.1f points (95%% interval %+.1f to %+.1f)", 100 * gap.estimate(), 100 * gap.low(), 100 * gap.high());
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
