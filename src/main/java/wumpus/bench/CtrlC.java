package wumpus.bench;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Holds the JVM back after Ctrl-C, until the tally so far is printed. The JVM then exits with code 130. */
public final class CtrlC implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 5;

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

    /** Tells whether the user asks to stop within so many milliseconds. */
    boolean pressedWithin(long millis) throws InterruptedException {
        return pressed.await(millis, TimeUnit.MILLISECONDS);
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
