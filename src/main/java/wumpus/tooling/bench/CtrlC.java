package wumpus.tooling.bench;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** After Ctrl-C, delays the exit until the results so far are printed. The JVM then exits with code 130. */
public final class CtrlC implements AutoCloseable {
    private static final int MOST_SECONDS_TO_WAIT = 5;
    private static final int SIGNAL_DELAY_MILLIS = 100;

    private final CountDownLatch pressed = new CountDownLatch(1);
    private final CountDownLatch reported = new CountDownLatch(1);

    public CtrlC() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::delayExit));
    }

    public boolean pressed() {
        return pressed.getCount() == 0;
    }

    /**
     * Tells whether Ctrl-C caused a failure that has just happened. It waits a moment, because Ctrl-C also stops a
     * child process, and we may see that first.
     */
    public boolean causedFailure() {
        try {
            return pressed.await(SIGNAL_DELAY_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Lets the JVM exit. */
    @Override
    public void close() {
        reported.countDown();
    }

    private void delayExit() {
        pressed.countDown();
        try {
            reported.await(MOST_SECONDS_TO_WAIT, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
