package wumpus.tooling.link;

import java.time.Duration;
import java.util.Optional;

/** Measures how busy the machine is. The system's own load figure is a minute late, and Windows has none. */
public final class ProcessorShare {
    private static final long SAMPLE_NANOS = 200_000_000;

    private ProcessorShare() {}

    /** Keeps one thread busy for a moment, and returns how much of a core we got: about 1 on an idle machine. */
    public static double measure() {
        Optional<Duration> before = ProcessHandle.current().info().totalCpuDuration();
        long start = System.nanoTime();
        while (System.nanoTime() - start < SAMPLE_NANOS) {
            Thread.onSpinWait();
        }
        Optional<Duration> after = ProcessHandle.current().info().totalCpuDuration();
        return before.isEmpty() || after.isEmpty()
                ? 1
                : after.get().minus(before.get()).toNanos() / (double) (System.nanoTime() - start);
    }
}
