package wumpus.tooling.link;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Measures the time that an outside agent's program has had. Every limit of time goes by it, so the computer cannot cost a program its
 * time. It stands still while the grader is suspended or the computer sleeps, and while the program waits for a processor. It
 * runs while the program computes, sleeps or hangs.
 */
final class ProgramClock {
    /** How often the clock is told what the program does. */
    static final int STEP_MILLIS = 100;

    /** A step that took longer than this was a pause. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5 * STEP_MILLIS);

    /** A program is starved when it has got less than a twentieth of the time, in so many steps in a row. */
    private static final int STARVED_STEPS = 600;

    private static final int LEAST_SHARE = 20;

    private final LongSupplier realNanos;
    private long lastStep;
    private long processorNanos;
    private long counted;
    private int starvedSteps;

    ProgramClock(LongSupplier realNanos) {
        this.realNanos = realNanos;
        lastStep = realNanos.getAsLong();
    }

    /** Returns the program's time so far. The part since the last step is a guess, which the next step may lower. */
    synchronized long nanos() {
        long passed = realNanos.getAsLong() - lastStep;
        return counted + (passed > PAUSE_NANOS ? 0 : passed);
    }

    /** Counts the time since the last step. */
    synchronized void step(Usage usage) {
        long passed = realNanos.getAsLong() - lastStep;
        long computed = Math.max(0, Math.min(passed, usage.processorNanos() - processorNanos));
        long had = usage.isWorking() || passed > PAUSE_NANOS ? computed : passed;
        counted += had;
        starvedSteps = had < passed / LEAST_SHARE ? starvedSteps + 1 : 0;
        lastStep += passed;
        processorNanos = usage.processorNanos();
    }

    /** Tells whether the clock has almost stood still for a minute. Waiting for it longer might never end. */
    synchronized boolean isStarved() {
        return starvedSteps >= STARVED_STEPS;
    }
}
