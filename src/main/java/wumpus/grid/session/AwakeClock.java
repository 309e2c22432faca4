package wumpus.grid.session;

import java.time.Instant;
import java.time.InstantSource;
import java.util.concurrent.locks.LockSupport;

/**
 * A clock that stands still while the program does, as after Ctrl-Z. Java is not told of every such stop, so a thread
 * reads the clock a few times a second, and a much longer gap is left out.
 */
final class AwakeClock implements InstantSource, Runnable {
    private static final long TICK_NANOS = 200_000_000;
    private static final long LONGEST_GAP_NANOS = 5 * TICK_NANOS;

    private boolean started;
    private long lastRead = System.nanoTime();
    private long awake;

    @Override
    public synchronized Instant instant() {
        if (!started) {
            started = true;
            Thread ticker = new Thread(this, "clock");
            ticker.setDaemon(true);
            ticker.start();
        }
        long gap = System.nanoTime() - lastRead;
        lastRead += gap;
        awake += gap > LONGEST_GAP_NANOS ? 0 : gap;
        return Instant.EPOCH.plusNanos(awake);
    }

    @Override
    public void run() {
        while (true) {
            LockSupport.parkNanos(TICK_NANOS);
            instant();
        }
    }
}
