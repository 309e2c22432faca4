package wumpus.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.util.List;

/** Rows for a spreadsheet. Scripts rely on the columns: see docs/bench.md. */
final class CsvReport implements Report {
    private final PrintWriter out;
    private final PrintStream aside;
    private String size = "";
    private String header = "agent,size,requested,games,wins,score,low,high,stopped";

    /** Prints rows on {@code out}, and remarks on {@code aside}. The names are those of the rows to come. */
    CsvReport(PrintWriter out, PrintStream aside, List<String> names) {
        this.out = out;
        this.aside = aside;
        // Excel reads accents rightly only after a byte-order mark. Scripts are spared it where it is not needed.
        if (String.join("", names).chars().anyMatch(letter -> letter > '~')) {
            header = "\ufeff" + header;
        }
    }

    @Override
    public void group(String heading, Subject subject) {
        size = subject.sizeCell();
        if (!header.isEmpty()) {
            out.println(header);
            header = "";
        }
    }

    @Override
    public void row(Row row) {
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
                        String.valueOf(row.isShort()));
        out.flush();
    }

    @Override
    public void remark(String text) {
        text.lines().forEach(aside::println);
    }

    @Override
    public boolean isRead() {
        return !out.checkError();
    }

    private static String share(double share) {
        return TableReport.format("%.6f", share);
    }
}
