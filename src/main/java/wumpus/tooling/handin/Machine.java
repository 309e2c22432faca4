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
import java.util.stream.Stream;
import wumpus.text.Text;
import wumpus.tooling.link.Job;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.Limits;
import wumpus.tooling.link.Program;
import wumpus.tooling.link.Sandbox;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/** The teacher's computer: its compilers, and its sandbox if one is used. Its faults must never cost a student. */
final class Machine {
    private static final String NO_SANDBOX = "To grade without it, add --no-sandbox, but read docs/teaching.md first.";
    private static final Duration BUILD_TIME = Duration.ofMinutes(2);

    /** Otherwise the order of a set of strings in Python changes from run to run, and so may a grade. */
    private static final Map<String, String> SAME_EACH_RUN = Map.of("PYTHONHASHSEED", "0");

    private final Map<String, Path> installed = new TreeMap<>();
    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Optional<Sandbox> sandbox;
    private final Workspace workspace;

    /**
     * Finds some tools, and tries each on a tiny program.
     *
     * @param needed the tools without which grading stops, each with a student who needs it
     * @param command the teacher's own command for every student, or none
     */
    Machine(
            Tools tools,
            Map<String, Student> needed,
            Set<String> wanted,
            List<String> command,
            boolean sandboxed,
            Workspace workspace)
            throws IOException {
        this.workspace = workspace;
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
        stopIfLacking(
                needed,
                sandboxed
                        ? " If it works outside the sandbox, put the system's own first on the PATH, or see --no-sandbox in docs/teaching.md."
                        : "");
    }

    /** Returns the path of a tool, or throws if it cannot be used. */
    String tool(String name) throws WorkException {
        if (faults.containsKey(name)) {
            throw new WorkException("it was skipped, as " + name + " " + faults.get(name));
        }
        return String.valueOf(installed.get(name));
    }

    /** Runs a command that may change the work. */
    Job build(List<String> command, Path work, Path folder) throws IOException {
        return Job.run(Launch.of(command, BUILD_TIME)
                .in(folder)
                .withVariables(SAME_EACH_RUN)
                .inside(view(work, Sandbox.Access.WRITE)));
    }

    /** Throws if a build does not have the space that it is allowed. If it has failed, that may be why. */
    void checkSpaceForABuild() {
        workspace.checkSpace(Limits.BUILD_MEGABYTES);
    }

    /** Returns the way to run a command in a folder of the work. In the sandbox, it gets a fresh copy each time. */
    Launch launch(List<String> command, Path work, Path folder, Launch settings) {
        return settings.running(command)
                .in(folder)
                .withVariables(SAME_EACH_RUN)
                .inside(view(work, Sandbox.Access.COPY));
    }

    private Optional<Sandbox.View> view(Path work, Sandbox.Access access) {
        return sandbox.map(box -> new Sandbox.View(box, work, access));
    }

    boolean isSandboxed() {
        return sandbox.isPresent();
    }

    private void check(String tool, Path folder) throws IOException {
        if (tool.equals(Build.MAKE)) {
            Path makefile = Files.writeString(folder.resolve("Makefile"), "all:\n\techo made > made\n");
            new Build(new Project(folder), this, folder.resolve("log")).make(folder);
            if (!Files.exists(folder.resolve("made"))
                    || !makefile.toFile().setExecutable(true)
                    || !Files.isExecutable(makefile)) {
                throw new IOException("it makes nothing that can be run in " + folder.getParent());
            }
            return;
        }
        Optional<Language> language = Stream.of(Language.values())
                .filter(known -> known.tool().equals(tool))
                .findFirst();
        if (language.isEmpty()) {
            checkOtherTool(tool, folder);
            return;
        }
        language.get().writeTinyProgram(folder);
        Project tiny = new Project(folder);
        Candidate built = new Build(tiny, this, folder.resolve("log"))
                .source(tiny.mainFiles().get(0))
                .get(0);
        Job job = Job.run(launch(built.command(), folder, built.folder(), Launch.of(List.of(), BUILD_TIME)));
        if (job.fault().isPresent() || !job.output().contains(Language.TINY_ANSWER)) {
            throw new IOException(
                    "a tiny program " + job.fault().orElse("did not run") + ", saying " + Text.quote(job.output()));
        }
    }

    /** We have no tiny program for the tool of a teacher's command. But it must not fail only in the sandbox. */
    private void checkOtherTool(String tool, Path folder) throws IOException {
        Launch outside = Launch.of(List.of(tool(tool), "--version"), Program.TIME_TO_START)
                .in(folder);
        if (isSandboxed()) {
            Job inside = Job.run(launch(outside.command(), folder, folder, outside));
            if (inside.fault().isPresent() && Job.run(outside).fault().isEmpty()) {
                throw new IOException("it " + inside.fault().get() + ", saying " + Text.quote(inside.output()));
            }
        }
    }

    private void stopIfLacking(Map<String, Student> needed, String advice) throws IOException {
        for (Map.Entry<String, Student> need : needed.entrySet()) {
            if (faults.containsKey(need.getKey())) {
                throw new IOException(need.getKey() + " " + faults.get(need.getKey()) + ", and the work of "
                        + need.getValue().name() + " needs it. Nobody has been graded." + advice);
            }
        }
    }
}
