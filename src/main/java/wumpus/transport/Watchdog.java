package wumpus.transport;

import java.time.Duration;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/** Puts a time limit on calls that have none of their own, by closing the thing that blocks them. */
public final class Watchdog implements AutoCloseable {
    private static final int CHECK_MILLIS = 50;

    private final Runnable unblock;
    private final LongSupplier nanos;
    private final ScheduledFuture<?> checks;
    private volatile long deadline = Long.MAX_VALUE;
    private volatile boolean fired;

    /** {@code unblock} runs on another thread when a time limit is exceeded. {@code nanos} is the clock to use. */
    public Watchdog(Runnable unblock, LongSupplier nanos) {
        this.unblock = unblock;
        this.nanos = nanos;
        // One periodic check is cheaper than scheduling a task for every call.
        checks = Daemons.SHARED.scheduleWithFixedDelay(this::check, CHECK_MILLIS, CHECK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** Sets a time limit that starts now, in place of any earlier one. */
    public void arm(Duration limit) {
        deadline = nanos.getAsLong() + limit.toNanos();
    }

    public void disarm() {
        deadline = Long.MAX_VALUE;
    }

    /** Tells whether a time limit was ever exceeded. */
    public boolean fired() {
        return fired;
    }

    @Override
    public void close() {
        checks.cancel(false);
    }

    private void check() {
        if (nanos.getAsLong() > deadline) {
            fired = true;
            unblock.run();
        }
    }
}
