package wumpus.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Plays one agent's games, on any number of threads, until they are done, something fails, or Ctrl-C. */
public final class Run {
    private static final int REDRAW_MILLIS = 100;
    private static final int LARGEST_BATCH = 256;

    private final String agent;
    private final NumberedGames agentGames;
    private final int games;
    private final CtrlC ctrlC;
    private final AtomicLong nextGame = new AtomicLong();
    private final List<Tally> tallies = new ArrayList<>();
    private volatile @Nullable Throwable failure;

    /** Prepares to play games 0 to {@code games - 1}. */
    public Run(String agent, NumberedGames agentGames, int games, CtrlC ctrlC) {
        this.agent = agent;
        this.agentGames = agentGames;
        this.games = games;
        this.ctrlC = ctrlC;
    }

    /** Plays, and returns the result of the games that were finished. Call it once. */
    public Row play(int threads, Progress progress) throws InterruptedException {
        long start = System.nanoTime();
        CountDownLatch working = new CountDownLatch(threads);
        int batch = Math.max(1, Math.min(LARGEST_BATCH, games / threads / 64));
        for (int i = 0; i < threads; i++) {
            Tally own = new Tally();
            tallies.add(own);
            Thread worker = new Thread(() -> work(own, batch, working));
            worker.setDaemon(true);
            worker.start();
        }
        while (!working.await(REDRAW_MILLIS, TimeUnit.MILLISECONDS) && !ctrlC.pressed()) {
            progress.show(agent, total().games(), games);
        }
        double seconds = (System.nanoTime() - start) / 1e9;
        progress.clear();
        return new Row(agent, total(), games, seconds, outsideFailure());
    }

    private void work(Tally tally, int batch, CountDownLatch working) {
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
        throw new IllegalStateException(cause);
    }

    private Tally total() {
        Tally total = new Tally();
        tallies.forEach(tally -> tally.addTo(total));
        return total;
    }
}
