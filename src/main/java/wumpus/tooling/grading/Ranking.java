package wumpus.tooling.grading;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wumpus.console.Terminals;
import wumpus.text.Text;
import wumpus.tooling.bench.Interval;
import wumpus.tooling.bench.Report;
import wumpus.tooling.bench.Score;
import wumpus.tooling.bench.Series;
import wumpus.tooling.handin.Work;

/** Grades as a table that fits 80 columns. It is sorted by score, so it is printed when the series ends. */
public final class Ranking extends Sheet {
    private static final String COLUMNS = " %6s %13s %15s %8s";
    private static final int NAME_WIDTH = 28;
    private static final int INDENT = 7;

    private final List<Grade> grades = new ArrayList<>();

    public Ranking(PrintWriter out, int games) {
        super(out, games);
    }

    @Override
    void start(Series series, List<Work> all) {
        if (!grades.isEmpty()) {
            out.println();
        }
        out.println(series.heading(games));
        out.flush();
        grades.clear();
    }

    @Override
    void add(Series series, Grade grade) {
        grades.add(grade);
    }

    @Override
    boolean alwaysShowsBest() {
        return true;
    }

    @Override
    void end() {
        grades.sort(Comparator.comparingLong(Ranking::wins).reversed());
        printRow("rank", "agent", Report.format(COLUMNS, "score", "95% interval", "won of asked", "vs best"));
        for (Grade grade : grades) {
            printRow(
                    rank(grade),
                    grade.work().student().label(),
                    grade.score().map(Ranking::figures).orElse(""));
            List<String> notes = new ArrayList<>(grade.isBuiltIn() ? List.of() : grade.notes());
            if (!grade.work().program().isEmpty() && grade.score().isPresent()) {
                notes.add(0, "ran " + grade.work().program());
            }
            for (String note : notes) {
                String indent = " ".repeat(INDENT);
                out.println(indent
                        + String.join(
                                System.lineSeparator() + indent + "  ",
                                Text.wrap(Text.oneLine(note), Text.LINE_WIDTH - INDENT - 2)));
            }
        }
        out.flush();
    }

    /** Only students who were graded have a rank, and those with equal wins share one. */
    private String rank(Grade grade) {
        long ahead = grades.stream()
                .filter(other -> !other.isBuiltIn() && wins(other) > wins(grade))
                .count();
        return grade.isBuiltIn() || grade.score().isEmpty() ? "" : String.valueOf(ahead + 1);
    }

    private static long wins(Grade grade) {
        return grade.score().map(score -> score.tally().wins()).orElse(-1L);
    }

    private static String figures(Score score) {
        Interval share = score.share();
        return Report.format(
                COLUMNS,
                Report.format("%.1f%%", 100 * share.estimate()),
                Report.format("%.1f to %.1f", 100 * share.low(), 100 * share.high()),
                score.tally().wins() + "/" + score.requested(),
                score.versusBest()
                        .map(gap -> Report.format("%+.1f", 100 * gap.estimate()))
                        .orElse(""));
    }

    /** A name that is too long for its column gets a line of its own. */
    private void printRow(String rank, String name, String figures) {
        int spare = NAME_WIDTH - Terminals.columns(name);
        String gap =
                spare >= 0 ? " ".repeat(spare) : System.lineSeparator() + " ".repeat("rank ".length() + NAME_WIDTH);
        out.println((Report.format("%4s ", rank) + name + gap + figures).stripTrailing());
    }
}
