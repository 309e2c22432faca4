package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import wumpus.text.Text;
import wumpus.tooling.link.Job;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Limits;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Sandbox;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/** The teacher's computer: its compilers, and its sandbox if one is used. Its failures must never lower a grade. */
final class Machine {
    static final String STOPPED = "the run was stopped";

    private static final String NO_SANDBOX = "To grade without it, add --no-sandbox, but read docs/teaching.md first.";
    private static final String FAILS_IN_SANDBOX =
            " If it works outside the sandbox, put the system's own first on the PATH, or see --no-sandbox in docs/teaching.md.";
    private static final String TINY_MAKEFILE = "all:\n\tprintf '#!/bin/sh\\necho 42' > tiny; chmod +x tiny\n";
    private static final Duration BUILD_TIME = Duration.ofMinutes(2);

    /** Otherwise the order of a set of strings in Python changes from run to run, and so may a grade. */
    private static final Map<String, String> SAME_EACH_RUN = Map.of("PYTHONHASHSEED", "0");

    private final Map<String, Path> installed = new TreeMap<>();
    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Optional<Sandbox> sandbox;
    private final Workspace workspace;
    private final Launch settings;
    private final BooleanSupplier shouldContinue;

    /**
     * Finds some tools, and tries each on a tiny program.
     *
     * @param needed the tools without which grading stops, each with a student who needs it
     * @param settings how to run a program. Its command is the teacher's own for every student, or is empty.
     */
    Machine(
            Tools tools,
            Map<String, Student> needed,
            Set<String> wanted,
            Launch settings,
            boolean sandboxed,
            Workspace workspace,
            BooleanSupplier shouldContinue)
            throws IOException {
        this.workspace = workspace;
        this.settings = settings;
        this.shouldContinue = shouldContinue;
        List<String> command = settings.command();
        for (String tool : wanted) {
            tools.find(tool)
                    .ifPresentOrElse(path -> installed.put(tool, path), () -> faults.put(tool, "is not installed"));
        }
        stopIfLacking(needed, "");
        List<Path> shown = new ArrayList<>(command.isEmpty() ? installed.values() : tools.forCommand(command));
        sandbox = sandboxed ? Optional.of(new Sandbox(tools, shown, command, workspace, NO_SANDBOX)) : Optional.empty();
        installed.keySet().parallelStream().forEach(tool -> {
            try {
                check(tool, workspace.newFolder());
            } catch (IOException e) {
                faults.put(
                        tool, "does not work " + (sandboxed ? "in the sandbox" : "here") + " (" + Text.cause(e) + ")");
            }
        });
        stopIfLacking(needed, sandboxed ? FAILS_IN_SANDBOX : "");
    }

    /** Returns the path of a tool, or throws if it cannot be used. */
    String tool(String name) throws SubmissionException {
        if (faults.containsKey(name)) {
            throw new SubmissionException(name + " " + faults.get(name));
        }
        return String.valueOf(installed.get(name));
    }

    /** Throws if one of some tools cannot be used. */
    void require(Set<String> tools) {
        for (String tool : tools) {
            if (faults.containsKey(tool)) {
                throw new MachineException(tool + " " + faults.get(tool));
            }
        }
    }

    boolean isStopped() {
        return !shouldContinue.getAsBoolean();
    }

    void checkNotStopped() {
        if (isStopped()) {
            throw new MachineException(STOPPED);
        }
    }

    /** Runs a command that may change the submission. */
    Job build(List<String> command, Path root, Path folder) throws IOException {
        checkNotStopped();
        Launch launch = Launch.of(command, BUILD_TIME).in(folder).withVariables(SAME_EACH_RUN);
        Job job = Job.run(launch.inside(view(root, Sandbox.Access.WRITE)));
        if (job.fault().isPresent() && !job.wasKilled()) {
            // A full disk may be why it has failed.
            workspace.checkSpace(Limits.BUILD_MEGABYTES);
        }
        return job;
    }

    /** Returns the way to run a command in a folder of the submission. In the sandbox, it gets a fresh copy each time. */
    Launch launch(List<String> command, Path root, Path folder) {
        return settings.running(command)
                .in(folder)
                .withVariables(SAME_EACH_RUN)
                .inside(view(root, Sandbox.Access.COPY));
    }

    private Optional<Sandbox.View> view(Path root, Sandbox.Access access) {
        return sandbox.map(box -> new Sandbox.View(box, root, access));
    }

    private void check(String tool, Path folder) throws IOException {
        Optional<Language> language = Stream.of(Language.values())
                .filter(known -> known.tool().equals(tool))
                .findFirst();
        if (language.isEmpty() && !tool.equals(Build.MAKE)) {
            checkOtherTool(tool, folder);
            return;
        }
        Path file = language.isPresent()
                ? language.get().writeTinyProgram(folder)
                : Files.writeString(folder.resolve("Makefile"), TINY_MAKEFILE);
        List<EntryPoint> built = new Build(new Project(folder), this, folder.resolve("log")).entryPoints(file);
        if (built.isEmpty()) {
            throw new IOException("it makes nothing that can be run in " + folder.getParent());
        }
        Job job = build(built.get(0).command(), folder, folder);
        if (job.fault().isPresent() || !job.output().contains(Language.TINY_ANSWER)) {
            throw new IOException(
                    "a tiny program " + job.fault().orElse("did not run") + ", saying " + Text.quote(job.output()));
        }
    }

    /** A teacher's command has no test program, so we only check that the sandbox does not break its tool. */
    private void checkOtherTool(String tool, Path folder) throws IOException {
        Launch outside = Launch.of(List.of(tool(tool), "--version"), Program.TIME_TO_START)
                .in(folder);
        if (sandbox.isPresent()) {
            Job inside = Job.run(outside.inside(view(folder, Sandbox.Access.COPY)));
            if (inside.fault().isPresent() && Job.run(outside).fault().isEmpty()) {
                throw new IOException("it " + inside.fault().get() + ", saying " + Text.quote(inside.output()));
            }
        }
    }

    private void stopIfLacking(Map<String, Student> needed, String advice) throws IOException {
        for (Map.Entry<String, Student> need : needed.entrySet()) {
            if (faults.containsKey(need.getKey())) {
                throw new IOException(need.getKey() + " " + faults.get(need.getKey()) + ", and the submission of "
                        + need.getValue().name() + " needs it. Nobody has been graded." + advice);
            }
        }
    }
}
