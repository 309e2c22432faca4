package wumpus.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Rows for a spreadsheet. Scripts rely on the columns: see docs/bench.md. */
final class CsvReport extends Report {
    private String size = "";
    private String header = "agent,size,requested,games,wins,score,low,high,stopped";

    /** {@code names} are the names of the outside programs. The header depends on them, and is printed first. */
    CsvReport(PrintWriter out, Consumer<String> remarks, List<String> names) {
        super(out, remarks);
        // Excel needs a byte-order mark to read accents. It can confuse scripts, so it is added only when needed.
        if (String.join("", names).chars().anyMatch(letter -> letter > '~')) {
            header = "\ufeff" + header;
        }
    }

    @Override
    public void startGroup(String heading, Subject subject) {
        size = subject.sizeCell();
        if (!header.isEmpty()) {
            out.println(header);
            header = "";
        }
    }

    @Override
    void builtInRow(Row row) {
        printCells(row);
        remarkIfEndedEarly(row, Optional.empty());
    }

    @Override
    void programRow(ProgramRow program) {
        printCells(program.row());
        remarkIfEndedEarly(program.row(), program.stopReason());
    }

    private void printCells(Row row) {
        Interval score = row.score();
        // A spreadsheet would run a name that starts like a formula. After an apostrophe it is text.
        String name = row.agent().matches("\\s*[-=+@].*") ? "'" + row.agent() : row.agent();
        CsvWriter.builder()
                .lineDelimiter(LineDelimiter.PLATFORM)
                .bufferSize(0)
                .build(out)
                .writeRecord(
                        name,
                        size,
                        String.valueOf(row.requested()),
                        String.valueOf(row.tally().games()),
                        String.valueOf(row.tally().wins()),
                        share(score.estimate()),
                        share(score.low()),
                        share(score.high()),
                        String.valueOf(row.endedEarly()));
        out.flush();
    }

    private static String share(double share) {
        return format("%.6f", share);
    }
}
