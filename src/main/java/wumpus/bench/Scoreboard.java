package wumpus.bench;

import java.util.Locale;
import wumpus.console.Stdio;
import wumpus.console.Terminals;

/** What {@code bench} and {@code bsd hunt} share: running rows with a progress bar, and printing them come what may. */
public final class Scoreboard implements AutoCloseable {

    private final Report report;
    private final Progress progress =
            Terminals.isStandardErrorATerminal() ? new Progress(System.err) : Progress.hidden();
    private final CtrlC ctrlC = new CtrlC();

    /** Prints a table, or JSON. */
    public Scoreboard(boolean json) {
        report = Report.on(Stdio.out(), System.err, json);
    }

    /** Returns the report, for headings and remarks. */
    public Report report() {
        return report;
    }

    /** Tells whether to go on: the user has not pressed Ctrl-C, and someone reads the output. */
    public boolean isWanted() {
        return !ctrlC.pressed() && report.isRead();
    }

    /** Plays an agent's games and prints its row, also if the run was cut short. */
    public Row run(String agent, Contestant contestant, int games, int threads) throws InterruptedException {
        Row row = play(agent, contestant, games, threads);
        print(row, games);
        return row;
    }

    /** Plays an agent's games. */
    public Row play(String agent, Contestant contestant, int games, int threads) throws InterruptedException {
        return new Run(agent, contestant, games, ctrlC).play(threads, progress);
    }

    /** Prints a warning while games are being played, unless Ctrl-C caused the trouble. */
    public void warn(String warning) {
        if (!ctrlC.isToBlame()) {
            Stdio.complain(warning);
        }
    }

    /** Prints the row of a run that was meant to have so many games. */
    public void print(Row row, int games) {
        report.row(row);
        if (row.tally().games() < games) {
            report.remark(String.format(
                    Locale.ROOT, "Stopped after %,d of %,d games.", row.tally().games(), games));
        }
    }

    @Override
    public void close() {
        ctrlC.close();
    }
}
