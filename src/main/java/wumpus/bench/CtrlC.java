package wumpus.bench;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Holds the JVM back after Ctrl-C, until the tally so far is printed. The JVM then exits with code 130. */
public final class CtrlC implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 5;
    private static final int LAG_MILLIS = 100;

    private final CountDownLatch pressed = new CountDownLatch(1);
    private final CountDownLatch reported = new CountDownLatch(1);

    /** Starts to listen. */
    public CtrlC() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::hold));
    }

    /** Tells whether the user has asked to stop. */
    public boolean pressed() {
        return pressed.getCount() == 0;
    }

    /** Tells whether a fault just now came of Ctrl-C. That reaches a child too, whose death may be noticed first. */
    public boolean isToBlame() {
        try {
            return pressed.await(LAG_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Lets the JVM go. */
    @Override
    public void close() {
        reported.countDown();
    }

    private void hold() {
        pressed.countDown();
        try {
            reported.await(PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
