package wumpus.tooling.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** After Ctrl-C, delays the exit until the results so far are printed. The JVM then exits with code 130. */
final class CtrlC {
    private static final int MOST_SECONDS_TO_WAIT = 5;
    private static final int SIGNAL_DELAY_MILLIS = 100;

    private final CompletableFuture<Boolean> pressed = new CompletableFuture<>();
    private final CompletableFuture<Boolean> reported = new CompletableFuture<>();

    CtrlC() {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            pressed.complete(true);
            reported.completeOnTimeout(false, MOST_SECONDS_TO_WAIT, TimeUnit.SECONDS)
                    .join();
        }));
    }

    boolean pressed() {
        return pressed.isDone();
    }

    /**
     * Tells whether Ctrl-C caused a failure that has just happened. It waits a moment, because Ctrl-C also stops a
     * child process, and we may see that first.
     */
    boolean causedFailure() {
        return pressed.copy()
                .completeOnTimeout(false, SIGNAL_DELAY_MILLIS, TimeUnit.MILLISECONDS)
                .join();
    }

    void allowExit() {
        reported.complete(true);
    }
}
