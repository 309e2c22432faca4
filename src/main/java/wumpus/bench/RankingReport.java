package wumpus.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import wumpus.text.Text;

/** A class's rows as a table that is ranked by score, and fits 80 columns. */
final class RankingReport implements Report {
    private static final String COLUMNS = "%4s %-28s %6s %13s %15s %8s";
    private static final int NAME_WIDTH = 28;
    private static final int INDENT = 7;

    private final TableReport page;
    private final List<Row> rows = new ArrayList<>();

    /** Prints as the remarks of a plain table. */
    RankingReport(TableReport page) {
        this.page = page;
    }

    @Override
    public void group(String heading, Subject subject) {
        page.heading(heading);
    }

    @Override
    public void row(Row row) {
        rows.add(row);
    }

    @Override
    public void endGroup() {
        remark(TableReport.format(COLUMNS, "rank", "agent", "score", "95% interval", "won of asked", "vs best"));
        rows.sort(Comparator.comparingLong((Row row) -> row.tally().wins()).reversed());
        for (Row row : rows) {
            long ahead = rows.stream()
                    .filter(other -> other.versusBest().isPresent()
                            && other.tally().wins() > row.tally().wins())
                    .count();
            Interval score = row.score();
            remark(TableReport.format(
                            COLUMNS,
                            row.versusBest().isPresent() ? String.valueOf(ahead + 1) : "",
                            row.agent().length() > NAME_WIDTH
                                    ? row.agent().substring(0, NAME_WIDTH - 3) + "..."
                                    : row.agent(),
                            TableReport.format("%.1f%%", 100 * score.estimate()),
                            TableReport.format("%.1f to %.1f", 100 * score.low(), 100 * score.high()),
                            row.tally().wins() + "/" + row.requested(),
                            row.versusBest()
                                    .map(gap -> TableReport.format("%+.1f", 100 * gap.estimate()))
                                    .orElse(""))
                    .stripTrailing());
            if (row.isShort()) {
                Text.wrap(
                                "stopped after " + Text.count(row.tally().games(), "game") + ": "
                                        + row.stopped().orElse("Ctrl-C"),
                                79 - INDENT)
                        .forEach(line -> remark(" ".repeat(INDENT) + line));
            }
        }
        rows.clear();
    }

    @Override
    public void remark(String text) {
        page.remark(text);
    }

    @Override
    public boolean isRead() {
        return page.isRead();
    }
}
