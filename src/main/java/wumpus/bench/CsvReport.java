package wumpus.bench;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import wumpus.handin.Work;
import wumpus.text.Text;

/** Rows for a spreadsheet. Scripts rely on the columns: see docs/bench.md. */
public final class CsvReport extends Report {
    /** Where a spreadsheet could see the start of a formula. Some split cells at a semicolon, even inside quotes. */
    private static final Pattern FORMULA = Pattern.compile("(^|;)(?=[\\s\\p{Z}\"]*[-=+@])");

    private final boolean handedIn;
    private String size = "";
    private String header;

    /** The header depends on the entrants, and is printed first. */
    public CsvReport(PrintWriter out, Consumer<String> remarks, Mode mode, List<Entrant> entrants) {
        super(out, remarks);
        handedIn = mode == Mode.HANDED_IN;
        // Excel needs a byte-order mark to read accents. It can confuse scripts, so it is added only when needed.
        boolean accents = entrants.stream()
                .flatMapToInt(entrant -> (entrant.label() + entrant.work().program()).chars())
                .anyMatch(letter -> letter > '~');
        header = (accents ? "\ufeff" : "") + "agent,size,requested,games,wins,score,low,high,stopped"
                + (handedIn ? ",id,late,note,program" : "");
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
        if (!handedIn) {
            print(cells(row));
        }
        remarkIfEndedEarly(row, Optional.empty());
    }

    @Override
    void programRow(ProgramRow program) {
        print(withStudent(cells(program.row()), program.entrant(), program.note()));
        remarkIfEndedEarly(program.row(), program.stopReason());
    }

    @Override
    void notGraded(Entrant entrant, int games) {
        if (handedIn) {
            print(withStudent(
                    List.of(asText(entrant.name()), size, String.valueOf(games), "", "", "", "", "", "true"),
                    entrant,
                    NOT_GRADED));
        }
        super.notGraded(entrant, games);
    }

    private List<String> cells(Row row) {
        Interval score = row.score();
        return List.of(
                asText(row.agent()),
                size,
                String.valueOf(row.requested()),
                String.valueOf(row.tally().games()),
                String.valueOf(row.tally().wins()),
                share(score.estimate()),
                share(score.low()),
                share(score.high()),
                String.valueOf(row.endedEarly()));
    }

    private List<String> withStudent(List<String> cells, Entrant entrant, String note) {
        List<String> all = new ArrayList<>(cells);
        if (handedIn) {
            Work work = entrant.work();
            all.addAll(List.of(
                    asText(work.student().id()),
                    String.valueOf(work.student().late()),
                    asText(note),
                    asText(work.program())));
        }
        return all;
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

    /** After an apostrophe, a spreadsheet takes a formula as text. */
    private static String asText(String outside) {
        return FORMULA.matcher(Text.oneLine(outside)).replaceAll("$1'");
    }

    private static String share(double share) {
        return format("%.6f", share);
    }
}
