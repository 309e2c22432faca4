package wumpus.transport;

import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;

/** Makes background threads that do not keep the JVM from exiting. */
public final class Daemons {
    /** One thread for short tasks. It never ends. */
    public static final ScheduledExecutorService SHARED =
            Executors.newSingleThreadScheduledExecutor(task -> create("short tasks", task));

    private Daemons() {}

    public static Thread create(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
