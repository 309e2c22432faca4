package wumpus.tooling.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import wumpus.console.Stdio;
import wumpus.tooling.link.MachineException;
import wumpus.transport.Daemons;

/** Plays agents' games with a progress bar, on any number of threads, until they are done, something fails, or Ctrl-C. */
public final class Runner implements AutoCloseable {
    private static final int REDRAW_MILLIS = 100;
    private static final int BAR_WIDTH = 30;
    private static final int LARGEST_BATCH = 256;

    private final Stdio stdio;
    private final boolean showsProgress;
    private final CtrlC ctrlC = new CtrlC();

    /** Until it is closed, Ctrl-C waits for the results to be printed. */
    public Runner(Stdio stdio) {
        this.stdio = stdio;
        showsProgress = stdio.isErrorATerminal();
    }

    public Stdio stdio() {
        return stdio;
    }

    /** Tells whether to continue: the user has not pressed Ctrl-C, and standard output is still open. */
    public boolean shouldContinue() {
        return !ctrlC.pressed() && !stdio.out().checkError();
    }

    /** Tells whether Ctrl-C caused a failure that has just happened. */
    public boolean ctrlCCausedFailure() {
        return ctrlC.causedFailure();
    }

    /** Plays games 0 to {@code games - 1}, and returns the score of those that were finished. */
    public Score play(String agent, NumberedGames agentGames, int games, int threads) throws InterruptedException {
        long start = System.nanoTime();
        Workers workers = new Workers(agentGames, games, threads);
        String bar = "";
        while (!workers.working.await(REDRAW_MILLIS, TimeUnit.MILLISECONDS) && !ctrlC.pressed()) {
            long done = workers.total().games();
            String filled = "#".repeat((int) (BAR_WIDTH * done / games));
            bar = Report.format(
                    "%s [%s] %,d of %,d", agent, filled + "-".repeat(BAR_WIDTH - filled.length()), done, games);
            draw(bar);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        draw(" ".repeat(bar.length()));
        return Score.of(agent, workers.total(), games, seconds, workers.outsideFailure());
    }

    /** Leaves the cursor at the start of the line, so that a warning is written over the bar and not after it. */
    private void draw(String bar) {
        if (showsProgress && !bar.isEmpty()) {
            stdio.err().print("\r" + bar + "\r");
            stdio.err().flush();
        }
    }

    @Override
    public void close() {
        ctrlC.allowExit();
    }

    /** The threads that share one agent's games. Each has a tally of its own. */
    private final class Workers {
        private final NumberedGames agentGames;
        private final int games;
        private final CountDownLatch working;
        private final AtomicLong nextGame = new AtomicLong();
        private final List<Tally> tallies = new ArrayList<>();
        private volatile @Nullable Throwable failure;

        Workers(NumberedGames agentGames, int games, int threads) {
            this.agentGames = agentGames;
            this.games = games;
            working = new CountDownLatch(threads);
            int batch = Math.max(1, Math.min(LARGEST_BATCH, games / threads / 64));
            for (int i = 0; i < threads; i++) {
                Tally own = new Tally();
                tallies.add(own);
                Daemons.create("games", () -> work(own, batch)).start();
            }
        }

        private void work(Tally tally, int batch) {
            try {
                for (long first = nextGame.getAndAdd(batch); first < games; first = nextGame.getAndAdd(batch)) {
                    for (int game = (int) first; game < Math.min(games, first + batch); game++) {
                        Outcome outcome = agentGames.play(game);
                        if (ctrlC.pressed() || failure != null) {
                            return;
                        }
                        tally.add(game, outcome);
                        if (agentGames.hasGivenUp()) {
                            return;
                        }
                    }
                }
            } catch (IOException | RuntimeException | Error e) {
                failure = e;
            } finally {
                working.countDown();
            }
        }

        private Optional<IOException> outsideFailure() {
            Throwable cause = failure;
            if (cause == null || ctrlC.causedFailure()) {
                return Optional.empty();
            }
            if (cause instanceof IOException outside) {
                return Optional.of(outside);
            }
            if (cause instanceof OutOfMemoryError full) {
                throw full;
            }
            if (cause instanceof MachineException ours) {
                throw ours;
            }
            throw new IllegalStateException(cause);
        }

        private Tally total() {
            Tally total = new Tally();
            tallies.forEach(tally -> tally.addTo(total));
            return total;
        }
    }
}
