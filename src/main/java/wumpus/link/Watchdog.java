package wumpus.link;

import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Puts a time limit on calls that have none of their own, by closing whatever they are blocked on. */
public final class Watchdog implements AutoCloseable {
    private static final int CHECK_MILLIS = 50;
    private static final ScheduledThreadPoolExecutor CLOCK = clock();

    private final Runnable unblock;
    private final ScheduledFuture<?> checks;
    private volatile @Nullable Long deadline;
    private volatile boolean fired;

    /** Takes what to do when a limit passes. */
    public Watchdog(Runnable unblock) {
        this.unblock = unblock;
        // A regular check costs the guarded calls nothing; scheduling a task for each would slow them down.
        checks = CLOCK.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Starts the clock afresh. */
    public void arm(Duration limit) {
        deadline = System.nanoTime() + limit.toNanos();
    }

    /** Stops the clock. */
    void disarm() {
        deadline = null;
    }

    /** Tells whether a limit has passed. */
    boolean fired() {
        return fired;
    }

    @Override
    public void close() {
        checks.cancel(false);
    }

    private void check() {
        Long due = deadline;
        if (due != null && System.nanoTime() - due > 0) {
            fired = true;
            unblock.run();
        }
    }

    private static ScheduledThreadPoolExecutor clock() {
        ScheduledThreadPoolExecutor clock = new ScheduledThreadPoolExecutor(1, task -> {
            Thread thread = new Thread(task, "watchdog");
            thread.setDaemon(true);
            return thread;
        });
        clock.setRemoveOnCancelPolicy(true);
        return clock;
    }
}
