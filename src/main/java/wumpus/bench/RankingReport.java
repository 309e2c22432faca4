package wumpus.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wumpus.text.Text;

/** A class's rows as a table that fits 80 columns. It is sorted by score, so it is printed when the group ends. */
final class RankingReport extends Report {
    private static final String COLUMNS = "%4s %-28s %6s %13s %15s %8s";
    private static final int NAME_WIDTH = 28;
    private static final int INDENT = 7;

    private final List<Row> builtIn = new ArrayList<>();
    private final List<ProgramRow> programs = new ArrayList<>();

    /** The text of one row, and the wins to sort it by. */
    private record Line(long wins, String text) {}

    RankingReport(PrintWriter out) {
        super(out, out::println);
    }

    @Override
    public void startGroup(String heading, Subject subject) {
        printHeading(heading);
        builtIn.clear();
        programs.clear();
    }

    @Override
    void builtInRow(Row row) {
        builtIn.add(row);
    }

    @Override
    void programRow(ProgramRow program) {
        programs.add(program);
    }

    @Override
    void endGroup(List<String> replays) {
        List<Line> lines = new ArrayList<>();
        for (Row row : builtIn) {
            lines.add(line("", row, "", Optional.empty()));
        }
        for (ProgramRow program : programs) {
            String gap = format("%+.1f", 100 * program.versusBest().estimate());
            lines.add(line(String.valueOf(rank(program.row())), program.row(), gap, program.stopReason()));
        }
        lines.sort(Comparator.comparingLong(Line::wins).reversed());
        remark(format(COLUMNS, "rank", "agent", "score", "95% interval", "won of asked", "vs best"));
        lines.forEach(line -> remark(line.text()));
    }

    /** Only programs have a rank, and those with equal wins share one. */
    private long rank(Row row) {
        long wins = row.tally().wins();
        return 1
                + programs.stream()
                        .filter(other -> other.row().tally().wins() > wins)
                        .count();
    }

    private static Line line(String rank, Row row, String versusBest, Optional<String> stopReason) {
        Interval score = row.score();
        String text = format(
                        COLUMNS,
                        rank,
                        row.agent().length() > NAME_WIDTH
                                ? row.agent().substring(0, NAME_WIDTH - 3) + "..."
                                : row.agent(),
                        format("%.1f%%", 100 * score.estimate()),
                        format("%.1f to %.1f", 100 * score.low(), 100 * score.high()),
                        row.tally().wins() + "/" + row.requested(),
                        versusBest)
                .stripTrailing();
        if (row.endedEarly()) {
            String note =
                    "stopped after " + Text.count(row.tally().games(), "game") + ": " + stopReason.orElse("Ctrl-C");
            String newLine = "\n" + " ".repeat(INDENT);
            text += newLine + String.join(newLine, Text.wrap(note, 79 - INDENT));
        }
        return new Line(row.tally().wins(), text);
    }
}
