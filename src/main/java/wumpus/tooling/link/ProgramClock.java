package wumpus.tooling.link;

import java.util.concurrent.TimeUnit;

/**
 * Measures a program's time for its time limits. The clock runs while the program computes, sleeps or hangs. Pauses are
 * not counted, nor is time that the program, or the grader that talks to it, spends waiting for a CPU.
 */
final class ProgramClock {
    static final int SAMPLE_MILLIS = 100;

    /** A longer gap between two samples means that the grader was suspended, or that the computer slept. */
    private static final long PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(5 * SAMPLE_MILLIS);

    private static final int SAMPLES_IN_A_MINUTE = 600;

    private Usage last = Usage.UNKNOWN;
    private long lastTime;
    private long counted;
    private int starvedSamples;

    ProgramClock(long now) {
        lastTime = now;
    }

    /** Returns the time so far. The part since the last sample is an estimate, which the next sample may lower. */
    synchronized long nanos(long now) {
        return counted + (now - lastTime > PAUSE_NANOS ? 0 : now - lastTime);
    }

    /** Counts the time since the last sample. */
    synchronized void add(Usage sample, long now) {
        long elapsed = now - lastTime;
        long computed = Math.max(0, Math.min(elapsed, sample.cpuNanos() - last.cpuNanos()));
        long waited = Math.max(0, sample.waitNanos() - last.waitNanos());
        // Linux reports a wait only once it is over. While one may be going on, only CPU time can be trusted.
        long used = sample.isRunnable() || elapsed > PAUSE_NANOS ? computed : Math.max(computed, elapsed - waited);
        counted += used;
        starvedSamples = used < elapsed / 20 ? starvedSamples + 1 : 0;
        lastTime = now;
        last = sample;
    }

    /** Tells whether under 5% of the last minute was counted, because the CPUs are busy. It might never finish. */
    synchronized boolean isStarved() {
        return starvedSamples >= SAMPLES_IN_A_MINUTE;
    }
}
