package wumpus.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import wumpus.handin.Work;
import wumpus.text.Text;

/** A class's rows as a table that fits 80 columns. It is sorted by score, so it is printed when the group ends. */
final class RankingReport extends Report {
    private static final String COLUMNS = "%4s %-28s %6s %13s %15s %8s";
    private static final int NAME_WIDTH = 28;
    private static final int INDENT = 7;

    private final Mode mode;
    private final List<Row> builtIn = new ArrayList<>();
    private final List<ProgramRow> programs = new ArrayList<>();

    private final List<Entrant> ungraded = new ArrayList<>();

    /** The text of one row, and the wins to sort it by. */
    private record Line(long wins, String text) {}

    RankingReport(PrintWriter out, Mode mode) {
        super(out, out::println);
        this.mode = mode;
    }

    @Override
    public void startGroup(String heading, Subject subject) {
        printHeading(heading);
        builtIn.clear();
        programs.clear();
        ungraded.clear();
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
    void notGraded(Entrant entrant, int games) {
        ungraded.add(entrant);
    }

    @Override
    void endGroup(List<String> replays) {
        List<Line> lines = new ArrayList<>();
        for (Row row : builtIn) {
            lines.add(line("", row.agent(), row, "", stopped(row, Optional.empty())));
        }
        for (ProgramRow program : programs) {
            String gap = format("%+.1f", 100 * program.versusBest().estimate());
            String note = mode == Mode.HANDED_IN
                    ? withProgram(program.entrant().work(), program.note())
                    : stopped(program.row(), program.stopReason());
            lines.add(
                    line(String.valueOf(rank(program.row())), program.entrant().label(), program.row(), gap, note));
        }
        lines.sort(Comparator.comparingLong(Line::wins).reversed());
        remark(format(COLUMNS, "rank", "agent", "score", "95% interval", "won of asked", "vs best"));
        lines.forEach(line -> remark(line.text()));
        ungraded.forEach(entrant -> remark(format("%4s %-28s %s", "", entrant.label(), NOT_GRADED)));
    }

    /** Only programs have a rank, and those with equal wins share one. */
    private long rank(Row row) {
        long wins = row.tally().wins();
        return 1
                + programs.stream()
                        .filter(other -> other.row().tally().wins() > wins)
                        .count();
    }

    private static String withProgram(Work work, String note) {
        return work.program().isEmpty() ? note : "ran " + work.program() + (note.isEmpty() ? "" : "; " + note);
    }

    private static String stopped(Row row, Optional<String> reason) {
        return row.endedEarly()
                ? "stopped after " + Text.count(row.tally().games(), "game") + ": " + reason.orElse("Ctrl-C")
                : "";
    }

    /** A name that is too long for its column gets a line of its own. */
    private static Line line(String rank, String name, Row row, String versusBest, String note) {
        Interval score = row.score();
        boolean fits = name.length() <= NAME_WIDTH;
        String text = (fits ? "" : format("%4s %s\n", rank, name))
                + format(
                                COLUMNS,
                                fits ? rank : "",
                                fits ? name : "",
                                format("%.1f%%", 100 * score.estimate()),
                                format("%.1f to %.1f", 100 * score.low(), 100 * score.high()),
                                row.tally().wins() + "/" + row.requested(),
                                versusBest)
                        .stripTrailing();
        if (!note.isEmpty()) {
            String newLine = "\n" + " ".repeat(INDENT);
            text += newLine + String.join(newLine, Text.wrap(Text.oneLine(note), Text.LINE_WIDTH - INDENT));
        }
        return new Line(row.tally().wins(), text);
    }
}
