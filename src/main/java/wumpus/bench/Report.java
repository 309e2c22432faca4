package wumpus.bench;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import wumpus.console.Stdio;

/** Prints the rows of a run, for people or for programs. */
public interface Report {
    /** The kinds of report. */
    enum Format {
        TABLE,
        RANKING,
        JSON,
        CSV
    }

    /** What a group of rows was played on: a size of grid, or an opponent from a first seed. */
    record Subject(Optional<String> opponent, OptionalInt size, OptionalLong seed) {
        /** Returns the grid of one size. */
        public static Subject grid(int size) {
            return new Subject(Optional.empty(), OptionalInt.of(size), OptionalLong.empty());
        }

        /** Returns a {@code wump}, played from a first seed. */
        public static Subject wump(String opponent, long firstSeed) {
            return new Subject(Optional.of(opponent), OptionalInt.empty(), OptionalLong.of(firstSeed));
        }

        /** Returns the size as a cell of a sheet, which is blank if there is none. */
        String sizeCell() {
            return size.isPresent() ? String.valueOf(size.getAsInt()) : "";
        }
    }

    /** Starts a group of rows. */
    void group(String heading, Subject subject);

    /** Takes a row of the current group. */
    void row(Row row);

    /** Ends a group, and prints any rows that it has held back. */
    default void endGroup() {}

    /** Prints a remark for people. It never mixes with JSON or CSV. */
    void remark(String text);

    /** Tells whether anyone still reads the output. */
    boolean isRead();

    /** Returns a report on the standard streams, given the names that outside programs' rows will have. */
    static Report on(Stdio stdio, Format format, List<String> names) {
        return switch (format) {
            case TABLE -> new TableReport(stdio.out());
            case RANKING -> new RankingReport(new TableReport(stdio.out()));
            case JSON -> new JsonReport(stdio.out(), stdio.err());
            case CSV -> new CsvReport(stdio.out(), stdio.err(), names);
        };
    }
}
