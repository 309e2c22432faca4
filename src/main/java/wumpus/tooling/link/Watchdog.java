package wumpus.tooling.link;

import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Puts a time limit on calls that have none of their own, by closing whatever they are blocked on. */
public final class Watchdog implements AutoCloseable {
    private static final int CHECK_MILLIS = 50;
    private static final ScheduledThreadPoolExecutor CLOCK = clock();

    private final Runnable unblock;
    private final LongSupplier nanos;
    private final ScheduledFuture<?> checks;
    private volatile @Nullable Long deadline;
    private volatile boolean fired;

    /** {@code unblock} runs, on another thread, when a time limit is exceeded by the clock {@code nanos}. */
    public Watchdog(Runnable unblock, LongSupplier nanos) {
        this.unblock = unblock;
        this.nanos = nanos;
        // A regular check costs the guarded calls nothing; scheduling a task for each would slow them down.
        checks = CLOCK.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Sets a time limit that starts now, in place of any earlier one. */
    public void arm(Duration limit) {
        deadline = nanos.getAsLong() + limit.toNanos();
    }

    /** Removes the time limit. */
    void disarm() {
        deadline = null;
    }

    /** Tells whether a time limit was ever exceeded. */
    boolean fired() {
        return fired;
    }

    @Override
    public void close() {
        checks.cancel(false);
    }

    private void check() {
        Long due = deadline;
        if (due != null && nanos.getAsLong() - due > 0) {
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
