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
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jline.utils.Signals;
import wumpus.text.Locales;
import wumpus.text.Text;
import wumpus.transport.Daemons;

/** A process that we started. A thread regularly measures its time and checks its limits. It dies with the JVM. */
final class ChildProcess {
    static final int EXIT_WAIT_MILLIS = 300;
    private static final Set<ProcessTree> RUNNING = new HashSet<>();
    private static boolean exiting;
    private static boolean hasShutdownHook;

    private final Process process;
    private final ProcessTree tree;
    private final Optional<Sandbox.View> sandbox;
    private final ProgramClock clock = new ProgramClock(System.nanoTime());
    private final List<Path> graderThreads = new CopyOnWriteArrayList<>();
    private volatile Optional<String> exceededLimit = Optional.empty();

    private ChildProcess(Process process, String id, Optional<Sandbox.View> sandbox) {
        this.process = process;
        this.sandbox = sandbox;
        tree = new ProcessTree(process.toHandle(), id);
    }

    /** Starts a program. The folder of a {@link Relay} comes first on its PATH. */
    static synchronized ChildProcess start(Launch launch, Optional<Path> relay) throws IOException {
        if (exiting) {
            throw new MachineException("the run was stopped");
        } else if (!hasShutdownHook) {
            Runtime.getRuntime().addShutdownHook(new Thread(ChildProcess::killAll));
            hasShutdownHook = true;
        }
        String localeAdvice =
                Locales.localeAdvice(launch.folder().map(Path::toString).orElse(""));
        if (!localeAdvice.isEmpty()) {
            throw new IOException("cannot enter its folder" + localeAdvice);
        }
        ProcessBuilder builder =
                launch.sandbox().map(view -> view.builder(launch, relay)).orElseGet(() -> builder(launch, relay));
        String id = ProcessHandle.current().pid() + "-" + System.nanoTime();
        builder.environment().put(ProcessTree.VARIABLE, id);
        try {
            // A sandbox dies with the thread that started it, so that must be a thread which never ends.
            Process process = CompletableFuture.supplyAsync(() -> Uncheck.get(builder::start), Daemons.SHARED)
                    .join();
            ChildProcess child = new ChildProcess(process, id, launch.sandbox());
            RUNNING.add(child.tree);
            Daemons.create("process watcher", child::watch).start();
            return child;
        } catch (CompletionException e) {
            String problem = "cannot start " + launch.command().get(0) + ": " + whyNotStarted(launch, e);
            if (launch.sandbox().isPresent()) {
                // It is the sandbox that failed to start, and not the program.
                throw new MachineException(problem);
            }
            throw new IOException(problem, e);
        }
    }

    private static String whyNotStarted(Launch launch, CompletionException failure) {
        String program = launch.command().get(0);
        // The JDK's exception names the program again. Its cause has only the system's reason.
        Throwable reason = failure;
        while (reason.getCause() != null) {
            reason = reason.getCause();
        }
        boolean isHere = !program.contains("/") && File.separatorChar == '/' && new File(program).isFile();
        return Text.oneLine(String.valueOf(reason.getMessage())).strip()
                + (isHere ? "; for the file in this folder, write ./" + program : "");
    }

    Process process() {
        return process;
    }

    /** Registers the calling thread as one that talks to the program. Its time waiting for a CPU is not counted. */
    void addGraderThread() {
        graderThreads.add(Usage.currentThread());
    }

    /** Returns the time on its {@link ProgramClock}. */
    long nanos() {
        return clock.nanos(System.nanoTime());
    }

    /** Tells whether its clock has reached a time. It measures again first, because the estimate may be too high. */
    boolean hasReached(long deadline) {
        if (nanos() >= deadline) {
            sample();
        }
        return nanos() >= deadline;
    }

    boolean isOverLimit() {
        return exceededLimit.isPresent();
    }

    private void watch() {
        while (!exitsWithin(ProgramClock.SAMPLE_MILLIS)) {
            sample();
        }
    }

    /** Updates its clock. Kills the process if it is over a limit, or has had almost no CPU time for a minute. */
    synchronized void sample() {
        List<ProcessHandle> members = tree.members();
        Usage usage = Usage.of(members, graderThreads);
        clock.add(usage, System.nanoTime());
        exceededLimit = exceededLimit.or(() -> sandbox.flatMap(view -> Limits.exceededBy(members, usage, view)));
        if (exceededLimit.isPresent() || clock.isStarved()) {
            kill();
        }
    }

    /** Describes how the process ended. Throws {@link MachineException} if a busy computer was the cause. */
    String describeExit() {
        if (clock.isStarved()) {
            throw new MachineException("this computer is so busy that the program got almost no CPU time for a minute");
        } else if (exceededLimit.isPresent()) {
            return "exceeded the limit of " + exceededLimit.get();
        }
        int code = process.exitValue();
        // On Unix, a process that a signal has killed is reported as 128 plus the number of that signal.
        String signal = switch (File.separatorChar == '/' ? code - 128 : 0) {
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
        tree.members();
        IOUtils.closeQuietly(process.getOutputStream());
        exitsWithin(millisToExit);
        kill();
        exitsWithin(EXIT_WAIT_MILLIS);
        synchronized (ChildProcess.class) {
            RUNNING.remove(tree);
        }
    }

    void kill() {
        tree.kill();
    }

    private static ProcessBuilder builder(Launch launch, Optional<Path> relay) {
        ProcessBuilder builder = new ProcessBuilder(new ArrayList<>(launch.command()));
        builder.environment().putAll(launch.variables());
        relay.ifPresent(first ->
                builder.environment().merge("PATH", first + ":/usr/bin:/bin", (rest, unused) -> first + ":" + rest));
        if (launch.folder().isPresent()) {
            builder.directory(launch.folder().get().toFile());
            File own = new File(builder.directory(), launch.command().get(0));
            if (File.separatorChar == '/') {
                // A submission, which runs in a folder of its own, gets the same stack as in the sandbox.
                builder.command().addAll(0, List.of("/bin/sh", "-c", Limits.SET_STACK + "; exec \"$@\"", "sh"));
            } else if (own.isFile()) {
                // Windows would look for a program such as run.bat in our folder, and not in the one that it runs in.
                builder.command().set(0, own.getAbsolutePath());
            }
        }
        return builder;
    }

    /** Makes Ctrl-Z suspend our processes too. A sandbox gets no terminal signals, and would run with no limits. */
    static void forwardSuspension() {
        Signals.register("TSTP", () -> signalAll("STOP", ProcessHandle.current().pid() + ""));
        Signals.register("CONT", () -> signalAll("CONT", ""));
    }

    private static synchronized void signalAll(String signal, String lastProcess) {
        StringBuilder kill = new StringBuilder("kill -s " + signal + " ");
        RUNNING.forEach(tree -> tree.members().forEach(member -> kill.append(member.pid() + " ")));
        ProcessBuilder shell = new ProcessBuilder("/bin/sh", "-c", kill + lastProcess);
        Uncheck.get(shell::start).onExit().join();
    }

    /** Kills every process that we started, and lets no more start. Shutdown hooks call it. */
    static synchronized void killAll() {
        exiting = true;
        RUNNING.forEach(ProcessTree::kill);
    }
}
