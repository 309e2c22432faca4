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
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import wumpus.text.Text;

/** A process that we started. It does not outlive this program, and nor does any process that it was seen to start. */
final class ChildProcess {
    private static final int GRACE_MILLIS = 300;
    private static final Set<ChildProcess> RUNNING = new HashSet<>();
    private static boolean exiting;

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(ChildProcess::killAll));
    }

    private final Process process;
    private final Set<ProcessHandle> offspring = ConcurrentHashMap.newKeySet();

    private ChildProcess(Process process) {
        this.process = process;
    }

    /** Starts a program, without a shell, in a folder or else in our own. */
    static synchronized ChildProcess start(List<String> command, Optional<Path> folder) throws IOException {
        if (exiting) {
            throw new InterruptedIOException("stopped");
        }
        String localeAdvice = Text.localeAdvice(folder.map(Path::toString).orElse(""));
        if (!localeAdvice.isEmpty()) {
            throw new IOException("cannot enter its folder" + localeAdvice);
        }
        try {
            ChildProcess child = new ChildProcess(builder(command, folder).start());
            RUNNING.add(child);
            return child;
        } catch (IOException e) {
            String cause = Text.cause(e.getCause() instanceof IOException inner ? inner : e);
            throw new IOException(
                    "cannot start " + command.get(0) + ": "
                            + cause.replaceFirst("^.*(error=\\d+, |error: \\d+ )", "")
                                    .strip(),
                    e);
        }
    }

    /** Returns the process itself. */
    Process process() {
        return process;
    }

    /** Notes what the process has started so far. Once it has died, those can no longer be traced to it. */
    void noteOffspring() {
        // Windows reuses ids, and a process keeps its dead parent's. Asked about a dead child, the JDK would list
        // strangers, so a list counts only if the child outlived it, and then only those no older than the child.
        List<ProcessHandle> found = process.isAlive() ? process.descendants().toList() : List.of();
        if (!found.isEmpty()) {
            Instant born = process.info().startInstant().orElse(Instant.MAX);
            List<ProcessHandle> younger = found.stream()
                    .filter(other -> other.info()
                            .startInstant()
                            .filter(start -> !start.isBefore(born))
                            .isPresent())
                    .toList();
            if (process.isAlive()) {
                offspring.removeIf(old -> !old.isAlive());
                offspring.addAll(younger);
            }
        }
    }

    /** Waits a moment for the process to exit, and tells whether it has. */
    boolean exitsSoon() {
        try {
            return process.waitFor(GRACE_MILLIS, TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    /** Closes the process's input, gives it a moment to tidy up and leave, then kills what is left. */
    void dismiss() {
        noteOffspring();
        try {
            process.getOutputStream().close();
            exitsSoon();
        } catch (IOException alreadyGone) {
            // It is killed all the same.
        }
        kill();
        exitsSoon();
        forget(this);
    }

    /** Kills the process and its offspring now, from any thread. */
    void kill() {
        noteOffspring();
        // Through the handle, because Process.destroy would wait for the lock of a blocked write.
        process.toHandle().destroyForcibly();
        offspring.forEach(ProcessHandle::destroyForcibly);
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

    private static synchronized void killAll() {
        exiting = true;
        RUNNING.forEach(ChildProcess::kill);
    }
}
