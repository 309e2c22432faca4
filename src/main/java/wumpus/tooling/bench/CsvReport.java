package wumpus.tooling.bench;

import com.google.gson.JsonElement;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import wumpus.chance.Interval;
import wumpus.text.Text;

/** Rows for a spreadsheet. Scripts rely on the columns: see docs/bench.md. */
public final class CsvReport extends Report {
    /** Where a spreadsheet could see the start of a formula. Some split cells at a semicolon, even inside quotes. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\\p{Z}\"]*[-=+@])");

    private String unprintedHeader = "agent,size,requested,games,wins,score,low,high,stopped";

    public CsvReport(PrintWriter out, Consumer<String> remarks) {
        super(out, remarks);
    }

    @Override
    public void startSheet(String knownText) {
        super.startSheet(knownText);
        // Excel needs a byte-order mark to read accents. It can confuse scripts, so it is added only when needed.
        String mark = knownText.chars().anyMatch(letter -> letter > '~') ? "\ufeff" : "";
        unprintedHeader = mark + unprintedHeader + ",id,late,note,program,seed,status";
    }

    @Override
    public void startGroup(String heading, Subject played) {
        super.startGroup(heading, played);
        unprintedHeader.lines().forEach(out::println);
        unprintedHeader = "";
        out.flush();
    }

    @Override
    public void add(Row row) {
        Score score = row.score();
        Interval share = score.share();
        List<String> figures = List.of(
                String.valueOf(score.tally().games()),
                String.valueOf(score.tally().wins()),
                format("%.6f", share.estimate()),
                format("%.6f", share.low()),
                format("%.6f", share.high()));
        List<String> cells = new ArrayList<>(
                List.of(asText(score.agent()), subject.sizeAs("%d"), String.valueOf(score.requested())));
        figures.forEach(figure -> cells.add(row.hasScore() ? figure : ""));
        cells.add(String.valueOf(score.endedEarly()));
        if (isSheet) {
            for (JsonElement value : row.columns(subject.firstSeed()).asMap().values()) {
                cells.add(value.getAsJsonPrimitive().isString() ? asText(value.getAsString()) : value.getAsString());
            }
        }
        print(cells);
        remarkIfEndedEarly(score);
    }

    private void print(List<String> cells) {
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

    /** Puts an apostrophe before anything like a formula, so that a spreadsheet shows it and does not run it. */
    private static String asText(String outside) {
        return FORMULA.matcher(Text.oneLine(outside)).replaceAll("$1'");
    }
}
