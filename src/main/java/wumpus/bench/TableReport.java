package wumpus.bench;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.stream.Collectors;
import wumpus.text.Text;

/** Rows as a table that fits 80 columns. */
final class TableReport implements Report {
    private static final String COLUMNS = "%-7s %6s %13s %11s %9s  %s";
    private static final int LOSSES_START = 52;

    private final PrintWriter out;
    private boolean started;

    /** Prints on the given writer. */
    TableReport(PrintWriter out) {
        this.out = out;
    }

    @Override
    public void group(String heading, Subject subject) {
        heading(heading);
        remark(format(COLUMNS, "agent", "wins", "95% interval", "actions/win", "games/s", "losses"));
    }

    /** Prints a heading, after a blank line unless it is the first. */
    void heading(String heading) {
        remark(started ? "\n" + heading : heading);
        started = true;
    }

    @Override
    public void row(Row row) {
        Tally tally = row.tally();
        Interval rate = Interval.wilson(tally.wins(), row.scoredGames());
        // An underscore keeps each cause with its count when the list wraps.
        String losses = tally.losses().stream()
                .map(loss -> loss.getKey() + "_" + loss.getValue())
                .collect(Collectors.joining(", "));
        String wrapped = String.join("\n" + " ".repeat(LOSSES_START), Text.wrap(losses, 79 - LOSSES_START));
        double speed = tally.games() / row.seconds();
        remark(format(
                COLUMNS,
                row.agent(),
                tally.games() == 0 ? "-" : format("%.1f%%", 100 * rate.estimate()),
                format("%.1f to %.1f", 100 * rate.low(), 100 * rate.high()),
                tally.wins() == 0 ? "-" : format("%.1f", tally.actionsPerWin()),
                format(speed < 10 ? "%.1f" : "%,.0f", speed),
                losses.isEmpty() ? "none" : wrapped.replace('_', ' ')));
        row.versusBest()
                .filter(gap -> tally.games() > 0)
                .ifPresent(gap -> remark(format(
                        "%s less best, in the same %s: %+.1f points (95%% interval %+.1f to %+.1f)",
                        row.agent(),
                        Text.count(row.scoredGames(), "cave"),
                        100 * gap.estimate(),
                        100 * gap.low(),
                        100 * gap.high())));
    }

    @Override
    public void remark(String text) {
        text.lines().forEach(out::println);
        out.flush();
    }

    @Override
    public boolean isRead() {
        return !out.checkError();
    }

    /** Formats without regard to the locale. */
    static String format(String pattern, Object... values) {
        return String.format(Locale.ROOT, pattern, values);
    }
}
