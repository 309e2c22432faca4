package wumpus.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Consumer;
import wumpus.console.Stdio;

/** Prints the results of a benchmark, with one group of rows for each series. Each format is a subclass. */
public abstract class Report {
    /** The kinds of report. */
    public enum Format {
        TABLE,
        RANKING,
        JSON,
        CSV
    }

    /** What a group of rows was played on: a grid of one size, or a {@code wump} from a first seed. */
    public record Subject(Optional<String> opponent, OptionalInt size, OptionalLong seed) {
        public static Subject grid(int size) {
            return new Subject(Optional.empty(), OptionalInt.of(size), OptionalLong.empty());
        }

        public static Subject wump(String opponent, long firstSeed) {
            return new Subject(Optional.of(opponent), OptionalInt.empty(), OptionalLong.of(firstSeed));
        }

        /** Returns the size as text, which is empty for a {@code wump}. */
        String sizeCell() {
            return size.isPresent() ? String.valueOf(size.getAsInt()) : "";
        }
    }

    static final String NOT_GRADED = "not graded: the run was stopped";

    final PrintWriter out;
    private final Consumer<String> remarks;
    private boolean hasHeading;

    /** Prints rows on {@code out}, and passes each line of a remark to {@code remarks}. */
    Report(PrintWriter out, Consumer<String> remarks) {
        this.out = out;
        this.remarks = remarks;
    }

    /** Returns a report on the streams of a command. */
    public static Report on(Stdio stdio, Format format, List<Entrant> entrants) {
        return switch (format) {
            case TABLE -> new TableReport(stdio.out());
            case RANKING -> new RankingReport(stdio.out());
            case JSON -> new JsonReport(stdio.out(), stdio.err()::println, entrants);
            case CSV -> new CsvReport(stdio.out(), stdio.err()::println, entrants);
        };
    }

    public abstract void startGroup(String heading, Subject subject);

    abstract void builtInRow(Row row);

    abstract void programRow(ProgramRow program);

    /** Tells of a student whose games were not all played, because the whole run was stopped. */
    void notGraded(Entrant entrant, int games) {
        remark(entrant.label() + " is " + NOT_GRADED + ".");
    }

    /** Tells whether the rows are the grades of a download. They have more columns, and no built-in agent. */
    static boolean areHandedIn(List<Entrant> entrants) {
        return entrants.stream().anyMatch(entrant -> entrant.work().isPresent());
    }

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

    final void remarkIfEndedEarly(Row row, Optional<String> reason) {
        if (row.endedEarly()) {
            String why = reason.map(text -> " of " + row.agent() + ": " + text).orElse("");
            remark(format("Stopped after %,d of %,d games%s.", row.tally().games(), row.requested(), why));
        }
    }

    /** Tells whether the output is still read. It is not after a pipe has closed, as with {@code | head}. */
    final boolean hasReader() {
        return !out.checkError();
    }

    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
