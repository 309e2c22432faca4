package wumpus.tooling.bench;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wumpus.chance.Interval;
import wumpus.console.Terminals;
import wumpus.text.Text;
import wumpus.tooling.bench.Row.Status;

/** Grades as a table that fits 80 columns. It is sorted by score, so it is printed when the series ends. */
public final class Ranking extends Report {
    private static final String COLUMNS = " %6s %13s %13s %7s  %s";
    private static final int NAME_WIDTH = 23;
    private static final String INDENT = " ".repeat(7);

    private final List<Row> rows = new ArrayList<>();

    public Ranking(PrintWriter out) {
        super(out, out::println);
    }

    @Override
    public void startGroup(String heading, Subject played) {
        printHeading(heading);
        rows.clear();
    }

    @Override
    public void add(Row row) {
        rows.add(row);
    }

    @Override
    public void endGroup(List<String> replays) {
        rows.sort(Comparator.comparingLong(Ranking::wins).reversed());
        printRow("rank", "agent", format(COLUMNS, "score", "95% interval", "won of asked", "vs best", "status"));
        for (Row row : rows) {
            printRow(rank(row), row.label(), row.hasScore() ? figures(row) : " " + row.statusWord());
            if (!row.program().isEmpty() && row.hasScore()) {
                printNote("ran " + row.program());
            }
            if (row.status() != Status.NONE) {
                row.notes().forEach(this::printNote);
            }
        }
        List<String> counts = new ArrayList<>();
        for (Status status : List.of(Status.OK, Status.CHECK, Status.FAILED, Status.NOT_GRADED)) {
            counts.add(rows.stream().filter(row -> row.status() == status).count() + " " + Text.word(status));
        }
        remark("\n" + String.join(", ", counts));
    }

    /** Only students who were graded have a rank, and those with equal wins share one. */
    private String rank(Row row) {
        long ahead = rows.stream()
                .filter(other -> other.status() != Status.NONE && wins(other) > wins(row))
                .count();
        return row.status() == Status.NONE || !row.hasScore() ? "" : String.valueOf(ahead + 1);
    }

    private static long wins(Row row) {
        return row.hasScore() ? row.score().tally().wins() : -1;
    }

    private static String figures(Row row) {
        Score score = row.score();
        Interval share = score.share();
        return format(
                COLUMNS,
                format("%.1f%%", 100 * share.estimate()),
                format("%.1f to %.1f", 100 * share.low(), 100 * share.high()),
                score.tally().wins() + "/" + score.requested(),
                score.versusBest()
                        .map(gap -> format("%+.1f", 100 * gap.estimate()))
                        .orElse(""),
                row.statusWord());
    }

    /** A name that is too long for its column gets a line of its own. */
    private void printRow(String rank, String name, String figures) {
        int spare = NAME_WIDTH - Terminals.columns(name);
        String gap = spare >= 0 ? " ".repeat(spare) : "\n" + " ".repeat("rank ".length() + NAME_WIDTH);
        remark((format("%4s ", rank) + name + gap + figures).stripTrailing());
    }

    private void printNote(String note) {
        List<String> lines = Text.wrap(Text.oneLine(note), Text.LINE_WIDTH - INDENT.length() - 2);
        remark(INDENT + String.join("\n" + INDENT + "  ", lines));
    }
}
