package wumpus.tooling.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import wumpus.text.Text;

/** Rows for a spreadsheet. Scripts rely on the columns: see docs/bench.md. */
public final class CsvReport extends Report {
    public static final String HEADER = "agent,size,requested,games,wins,score,low,high,stopped";

    /** Where a spreadsheet could see the start of a formula. Some split cells at a semicolon, even inside quotes. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\\p{Z}\"]*[-=+@])");

    private String size = "";
    private boolean hasHeader;

    public CsvReport(PrintWriter out, Consumer<String> remarks) {
        super(out, remarks);
    }

    @Override
    public void startGroup(String heading, Subject subject) {
        size = subject.sizeCell();
        if (!hasHeader) {
            out.println(HEADER);
            hasHeader = true;
        }
    }

    @Override
    public void add(Score score) {
        print(cells(score, size), out);
        remarkIfEndedEarly(score);
    }

    public static List<String> cells(Score score, String size) {
        Interval share = score.share();
        return List.of(
                asText(score.agent()),
                size,
                String.valueOf(score.requested()),
                String.valueOf(score.tally().games()),
                String.valueOf(score.tally().wins()),
                format("%.6f", share.estimate()),
                format("%.6f", share.low()),
                format("%.6f", share.high()),
                String.valueOf(score.endedEarly()));
    }

    public static void print(List<String> cells, PrintWriter out) {
        CsvWriter.builder()
                .lineDelimiter(LineDelimiter.PLATFORM)
                .quoteStrategy(new QuoteStrategy() {
                    @Override
                    public boolean quoteNonEmpty(int line, int field, String value) {
                        return value.contains(";");
                    }
                })
                .bufferSize(0)
                .build(out)
                .writeRecord(cells);
        out.flush();
    }

    /** After an apostrophe, a spreadsheet takes a formula as text. */
    public static String asText(String outside) {
        return FORMULA.matcher(Text.oneLine(outside)).replaceAll("$1'");
    }
}
