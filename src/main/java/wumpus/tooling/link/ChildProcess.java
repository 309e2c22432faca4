package wumpus.tooling.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.function.Uncheck;
import wumpus.text.Locales;
import wumpus.text.Text;

/** A process that we started and keep watching. It is killed when this program exits, with its {@link Family}. */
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
    private final Family family;
    private final Optional<Sandbox.View> sandbox;
    private final ProgramClock clock = new ProgramClock(System::nanoTime);
    private volatile Optional<String> passedLimit = Optional.empty();

    private ChildProcess(Process process, Optional<String> familyValue, Optional<Sandbox.View> sandbox) {
        this.process = process;
        this.sandbox = sandbox;
        family = new Family(process, familyValue);
    }

    /** Starts a program without a shell. The folder of a {@link Relay} comes first on its PATH. */
    static synchronized ChildProcess start(Launch launch, Optional<Path> relay) throws IOException {
        if (exiting) {
            throw new MachineException("the run was stopped");
        }
        if (!hasShutdownHook) {
            Runtime.getRuntime().addShutdownHook(new Thread(ChildProcess::killAll));
            hasShutdownHook = true;
        }
        String localeAdvice =
                Locales.localeAdvice(launch.folder().map(Path::toString).orElse(""));
        if (!localeAdvice.isEmpty()) {
            throw new IOException("cannot enter its folder" + localeAdvice);
        }
        ProcessBuilder builder = builder(launch, relay);
        // Nothing outlives a sandbox, so there the family needs no variable.
        Optional<String> familyValue = launch.sandbox().isPresent()
                ? Optional.empty()
                : Optional.of(ProcessHandle.current().pid() + "-" + System.nanoTime());
        familyValue.ifPresent(value -> builder.environment().put(Family.VARIABLE, value));
        try {
            Process process = CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), STARTER)
                    .join();
            ChildProcess child = new ChildProcess(process, familyValue, launch.sandbox());
            RUNNING.add(child);
            Thread watcher = new Thread(child::watch, "process watcher");
            watcher.setDaemon(true);
            watcher.start();
            return child;
        } catch (CompletionException e) {
            String problem = "cannot start " + launch.command().get(0) + ": " + whyNotStarted(launch, e);
            if (launch.sandbox().isPresent()) {
                // What failed to start is the sandbox, and not yet the program in it.
                throw new MachineException(problem);
            }
            throw new IOException(problem, e);
        }
    }

    private static String whyNotStarted(Launch launch, CompletionException failure) {
        String program = launch.command().get(0);
        // The JDK's exception names the program again. The one inside it has only the system's reason.
        Throwable reason = failure;
        while (reason.getCause() != null) {
            reason = reason.getCause();
        }
        boolean isHere = !program.contains("/")
                && File.separatorChar == '/'
                && new File(launch.folder().map(Path::toFile).orElse(null), program).isFile();
        return Text.oneLine(String.valueOf(reason.getMessage())).strip()
                + (isHere ? "; for the file in this folder, write ./" + program : "");
    }

    Process process() {
        return process;
    }

    /** Returns the time that it has had so far, by its {@link ProgramClock}. */
    long nanos() {
        return clock.nanos();
    }

    /** Tells whether its clock has reached a time. Before it says so, it checks that the time was really had. */
    boolean hasReached(long nanos) {
        if (clock.nanos() >= nanos) {
            look();
        }
        return clock.nanos() >= nanos;
    }

    /** Says which of the {@link Limits} it was killed for, if any. */
    Optional<String> passedLimit() {
        return passedLimit;
    }

    private void watch() {
        while (!exitsWithin(ProgramClock.STEP_MILLIS)) {
            look();
        }
    }

    /** Moves its clock on, and kills it if it has passed a limit or cannot go on. */
    synchronized void look() {
        List<ProcessHandle> members = family.members();
        Usage usage = Usage.of(members);
        clock.step(usage);
        passedLimit = passedLimit.or(() -> sandbox.flatMap(view -> Limits.passedBy(members, usage, view)));
        if (passedLimit.isPresent() || clock.isStarved()) {
            kill();
        }
    }

    /** Says how the process ended, which it must have. Throws if the computer is to blame. */
    String describeExit() {
        if (clock.isStarved()) {
            throw new MachineException("this computer is so busy that the program got almost no time for a minute");
        } else if (passedLimit.isPresent()) {
            return passedLimit.get();
        }
        int code = process.exitValue();
        // On Unix, a process that a signal has killed is reported as 128 plus the number of that signal.
        String signal = File.separatorChar == '\\'
                ? ""
                : switch (code - 128) {
                    case 1 -> "SIGHUP";
                    case 2 -> "SIGINT";
                    case 4 -> "SIGILL (an illegal instruction)";
                    case 6 -> "SIGABRT (an abort, as after a failed assert or an uncaught exception)";
                    case 7, 10 -> (code - 128 == 7) == Usage.IS_LINUX ? "SIGBUS (a bad use of memory)" : "";
                    case 8 -> "SIGFPE (an arithmetic error, such as dividing by zero)";
                    case 9 -> "SIGKILL (perhaps for using too much memory)";
                    case 11 -> "SIGSEGV (a segmentation fault: a bad pointer or index, or endless recursion)";
                    case 13 -> "SIGPIPE";
                    case 15 -> "SIGTERM";
                    default -> "";
                };
        return signal.isEmpty() ? "exited with code " + code : "was killed by " + signal;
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
        // Once it has exited, its children cannot be found through it.
        family.members();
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

    /** Kills the process and its family now, from any thread. */
    void kill() {
        family.kill();
    }

    private static ProcessBuilder builder(Launch launch, Optional<Path> relay) {
        if (launch.sandbox().isPresent()) {
            return new ProcessBuilder(launch.sandbox().get().words(launch, relay));
        }
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(launch.command()));
        builder.environment().putAll(launch.variables());
        relay.ifPresent(first ->
                builder.environment().merge("PATH", first + ":/usr/bin:/bin", (rest, unused) -> first + ":" + rest));
        if (launch.folder().isPresent()) {
            builder.directory(launch.folder().get().toFile());
            // Windows would look for a program such as run.bat in our folder, and not in the one that it runs in.
            File own = new File(builder.directory(), launch.command().get(0));
            if (File.separatorChar == '\\' && own.isFile()) {
                builder.command().set(0, own.getAbsolutePath());
            }
        }
        return builder;
    }

    private static synchronized void forget(ChildProcess child) {
        RUNNING.remove(child);
    }

    /** Kills every process that we have started, and lets no more start. It is for shutdown hooks. */
    static synchronized void killAll() {
        exiting = true;
        RUNNING.forEach(ChildProcess::kill);
    }
}
