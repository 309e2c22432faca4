package wumpus.tooling.bench;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Collectors;
import wumpus.chance.Interval;
import wumpus.text.Text;

/** Rows as a table that fits 80 columns. */
public final class TableReport extends Report {
    private static final String COLUMNS = "%-7s %6s %13s %11s %9s  %s";
    private static final int LOSSES_START = 52;

    public TableReport(PrintWriter out) {
        super(out, out::println);
    }

    @Override
    public void startGroup(String heading, Subject played) {
        printHeading(heading);
        remark(format(COLUMNS, "agent", "wins", "95% interval", "actions/win", "games/s", "losses"));
    }

    @Override
    public void add(Row row) {
        Score score = row.score();
        printColumns(score);
        if (score.versusBest().isPresent() && score.tally().games() > 0) {
            String caves = Text.count(score.scoredGames(), "cave");
            remark(score.agent() + " minus best, in the same " + caves + ": "
                    + points(score.versusBest().get()));
        }
        remarkIfEndedEarly(score);
    }

    @Override
    public void endGroup(List<String> replays) {
        if (!replays.isEmpty()) {
            remark("\nWatch a game that best lost:");
            replays.forEach(command -> remark("  " + command));
        }
    }

    private void printColumns(Score score) {
        Tally tally = score.tally();
        Interval rate = Interval.wilson(tally.wins(), score.scoredGames());
        // An underscore keeps each cause with its count when the list wraps.
        String losses = tally.losses().stream()
                .map(loss -> loss.getKey() + "_" + loss.getValue())
                .collect(Collectors.joining(", "));
        String wrapped =
                String.join("\n" + " ".repeat(LOSSES_START), Text.wrap(losses, Text.LINE_WIDTH - LOSSES_START));
        double speed = tally.games() / score.seconds();
        remark(format(
                COLUMNS,
                score.agent(),
                tally.games() == 0 ? "-" : format("%.1f%%", 100 * rate.estimate()),
                format("%.1f to %.1f", 100 * rate.low(), 100 * rate.high()),
                tally.wins() == 0 ? "-" : format("%.1f", tally.actionsPerWin()),
                format(speed < 10 ? "%.1f" : "%,.0f", speed),
                losses.isEmpty() ? "none" : wrapped.replace('_', ' ')));
    }
}
