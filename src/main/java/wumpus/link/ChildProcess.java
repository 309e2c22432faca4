package wumpus.link;

import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import wumpus.text.Locales;
import wumpus.text.Text;

/** A process that we started. It is killed when this program exits, with every process that we saw it start. */
final class ChildProcess {
    static final int EXIT_WAIT_MILLIS = 300;
    private static final Set<ChildProcess> RUNNING = new HashSet<>();

    /** The sandbox dies with the thread that started it, so one thread that never ends starts every process. */
    private static final ExecutorService STARTER = Executors.newSingleThreadExecutor(task -> {
        Thread thread = new Thread(task, "process starter");
        thread.setDaemon(true);
        return thread;
    });

    private static boolean exiting;

    private static boolean hasShutdownHook;

    private final Process process;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    private ChildProcess(Process process) {
        this.process = process;
    }

    /** Starts a program without a shell, in the given folder or else in the current one. */
    static synchronized ChildProcess start(List<String> command, Optional<Path> folder, Optional<Path> firstOnPath)
            throws IOException {
        if (exiting) {
            throw new InterruptedIOException("stopped");
        }
        if (!hasShutdownHook) {
            Runtime.getRuntime().addShutdownHook(new Thread(ChildProcess::killAll));
            hasShutdownHook = true;
        }
        String localeAdvice = Locales.localeAdvice(folder.map(Path::toString).orElse(""));
        if (!localeAdvice.isEmpty()) {
            throw new IOException("cannot enter its folder" + localeAdvice);
        }
        ProcessBuilder builder = builder(command, folder);
        firstOnPath.ifPresent(first ->
                builder.environment().merge("PATH", first + ":/usr/bin:/bin", (rest, unused) -> first + ":" + rest));
        try {
            ChildProcess child =
                    new ChildProcess(CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), STARTER)
                            .join());
            RUNNING.add(child);
            return child;
        } catch (CompletionException e) {
            String cause = Text.printable(String.valueOf(e.getMessage()));
            throw new IOException(
                    "cannot start " + command.get(0) + ": "
                            + cause.replaceFirst("^.*(error=\\d+, |error: \\d+ )", "")
                                    .strip() + adviceFor(command.get(0), folder),
                    e);
        }
    }

    private static String adviceFor(String program, Optional<Path> folder) {
        boolean isHere = !program.contains("/")
                && File.separatorChar == '/'
                && new File(folder.map(Path::toFile).orElse(null), program).isFile();
        return isHere ? "; for the file in this folder, write ./" + program : "";
    }

    Process process() {
        return process;
    }

    /** Says how the process ended. It must have. */
    String describeExit() {
        int code = process.exitValue();
        // On Unix, a process that a signal has killed is reported as 128 plus the number of that signal.
        String signal = File.separatorChar == '\\'
                ? ""
                : switch (code - 128) {
                    case 1 -> "SIGHUP";
                    case 2 -> "SIGINT";
                    case 4 -> "SIGILL (an illegal instruction)";
                    case 6 -> "SIGABRT (an abort, as after a failed assert or an uncaught exception)";
                    case 7 -> "SIGBUS (a bad use of memory)";
                    case 8 -> "SIGFPE (an arithmetic error, such as dividing by zero)";
                    case 9 -> "SIGKILL (perhaps for using too much memory)";
                    case 11 -> "SIGSEGV (a segmentation fault: a bad pointer or index, or endless recursion)";
                    case 13 -> "SIGPIPE";
                    case 15 -> "SIGTERM";
                    default -> "";
                };
        return signal.isEmpty() ? "exited with code " + code : "was killed by " + signal;
    }

    /** Remembers the processes that the child has started. After it dies, they can no longer be found through it. */
    void rememberDescendants() {
        // Windows reuses process ids, and a process keeps the id of its dead parent. So the JDK can list unrelated
        // processes. We trust the list only if the child is still alive, and skip processes older than the child.
        List<ProcessHandle> found = process.isAlive() ? process.descendants().toList() : List.of();
        if (!found.isEmpty()) {
            Instant started = process.info().startInstant().orElse(Instant.MAX);
            List<ProcessHandle> younger = found.stream()
                    .filter(other -> other.info()
                            .startInstant()
                            .filter(start -> !start.isBefore(started))
                            .isPresent())
                    .toList();
            if (process.isAlive()) {
                descendants.removeIf(old -> !old.isAlive());
                descendants.addAll(younger);
            }
        }
    }

    /** Waits for the process to exit, and tells whether it has. */
    boolean exitsWithin(int millis) {
        try {
            return process.waitFor(millis, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Closes the process's input, gives it some time to exit, and then kills whatever still runs. */
    void stop(int millisToExit) {
        rememberDescendants();
        try {
            process.getOutputStream().close();
            exitsWithin(millisToExit);
        } catch (IOException alreadyGone) {
            // It is killed below anyway.
        }
        kill();
        exitsWithin(EXIT_WAIT_MILLIS);
        forget(this);
    }

    /** Kills the process and its descendants now, from any thread. */
    void kill() {
        rememberDescendants();
        // Use the handle, because Process.destroy would wait for the lock of a blocked write.
        process.toHandle().destroyForcibly();
        descendants.forEach(ProcessHandle::destroyForcibly);
    }

    private static ProcessBuilder builder(List<String> command, Optional<Path> folder) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(command));
        if (folder.isPresent()) {
            builder.directory(folder.get().toFile());
            // Windows would look for a program such as run.bat in our folder, and not in the one that it runs in.
            File own = new File(builder.directory(), command.get(0));
            if (File.separatorChar == '\\' && own.isFile()) {
                builder.command().set(0, own.getAbsolutePath());
            }
        }
        return builder;
    }

    private static synchronized void forget(ChildProcess child) {
        RUNNING.remove(child);
    }

    static synchronized void killAll() {
        exiting = true;
        RUNNING.forEach(ChildProcess::kill);
    }
}
