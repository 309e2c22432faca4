package wumpus.bench;

import java.util.Locale;
import wumpus.console.Stdio;

/** What {@code bench} and {@code bsd hunt} share: running rows with a progress bar, and printing them come what may. */
public final class Scoreboard implements AutoCloseable {

    private final Report report;
    private final Stdio stdio;
    private final Progress progress;
    private final CtrlC ctrlC = new CtrlC();

    /** Prints on a report. */
    public Scoreboard(Stdio stdio, Report report) {
        this.stdio = stdio;
        this.progress = stdio.isErrorATerminal() ? new Progress(stdio.err()) : Progress.hidden();
        this.report = report;
    }

    /** Returns the report, for headings and remarks. */
    public Report report() {
        return report;
    }

    Stdio stdio() {
        return stdio;
    }

    /** Tells whether to go on: the user has not pressed Ctrl-C, and someone reads the output. */
    boolean isWanted() {
        return !ctrlC.pressed() && report.isRead();
    }

    /** Plays an agent's games and prints its row, also if the run was cut short. */
    public Row run(String agent, Contestant contestant, int games, int threads) throws InterruptedException {
        Row row = play(agent, contestant, games, threads);
        print(row);
        return row;
    }

    /** Plays an agent's games. */
    Row play(String agent, Contestant contestant, int games, int threads) throws InterruptedException {
        return new Run(agent, contestant, games, ctrlC).play(threads, progress);
    }

    /** Prints a warning while games are being played, unless Ctrl-C caused the trouble. */
    void warn(String warning) {
        if (!ctrlC.isToBlame()) {
            stdio.complain(warning);
        }
    }

    /** Prints a row. */
    void print(Row row) {
        report.row(row);
        if (row.isShort() && !(report instanceof RankingReport)) {
            report.remark(String.format(
                    Locale.ROOT,
                    "Stopped after %,d of %,d games%s.",
                    row.tally().games(),
                    row.requested(),
                    row.stopped().map(why -> " of " + row.agent() + ": " + why).orElse("")));
        }
    }

    @Override
    public void close() {
        ctrlC.close();
    }
}
