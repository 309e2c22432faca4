package wumpus.bench;

import wumpus.console.Stdio;
import wumpus.link.ProcessorShare;

/** Plays agents with a progress bar, and makes sure that their rows are printed even after Ctrl-C. */
public final class Scoreboard implements AutoCloseable {

    private static final double LEAST_SHARE = 0.6;

    private final Report report;
    private final Stdio stdio;
    private final Progress progress;
    private final CtrlC ctrlC = new CtrlC();
    private volatile boolean warnedOfLoad;

    public Scoreboard(Stdio stdio, Report report) {
        this.stdio = stdio;
        this.progress = stdio.isErrorATerminal() ? new Progress(stdio.err()) : Progress.hidden();
        this.report = report;
    }

    public Report report() {
        return report;
    }

    Stdio stdio() {
        return stdio;
    }

    /** Tells whether to go on: the user has not pressed Ctrl-C, and someone reads the output. */
    boolean shouldContinue() {
        return !ctrlC.pressed() && report.hasReader();
    }

    /** Plays a built-in agent's games and prints its row, even if the run ended early. */
    public Row playAndPrint(String agent, NumberedGames agentGames, int games, int threads)
            throws InterruptedException {
        Row row = play(agent, agentGames, games, threads);
        report.builtInRow(row);
        return row;
    }

    Row play(String agent, NumberedGames agentGames, int games, int threads) throws InterruptedException {
        return new Run(agent, agentGames, games, ctrlC).play(threads, progress);
    }

    /** Prints a warning, unless Ctrl-C caused the problem. */
    void warn(String warning) {
        if (!ctrlC.causedFailure()) {
            stdio.complain(warning);
        }
    }

    /** Warns once if other programs take much of the processor, as thinking time goes by the clock. */
    void warnIfBusy() {
        if (!warnedOfLoad && ProcessorShare.measure() < LEAST_SHARE) {
            warnedOfLoad = true;
            warn(
                    "this machine is busy, so a program may run out of time through no fault of its own. Grade again when it is idle.");
        }
    }

    @Override
    public void close() {
        ctrlC.close();
    }
}
