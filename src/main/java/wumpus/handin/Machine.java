package wumpus.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import wumpus.link.Job;
import wumpus.link.Program;
import wumpus.link.Sandbox;
import wumpus.link.Tools;
import wumpus.text.Text;

/** The teacher's computer: its compilers, and its sandbox if one is used. Its faults must never cost a student. */
final class Machine {
    private static final String NO_SANDBOX = "To grade without it, add --no-sandbox, but read docs/teaching.md first.";
    private static final Duration TIME_TO_CHECK = Duration.ofMinutes(2);

    private final Map<String, Path> installed = new TreeMap<>();
    private final Map<String, String> faults = new ConcurrentHashMap<>();
    private final Optional<Sandbox> sandbox;

    /**
     * Finds some tools, and tries each on a tiny program.
     *
     * @param needed the tools without which grading stops, each with a student who needs it
     */
    Machine(Tools tools, Map<String, Student> needed, Set<String> wanted, boolean sandboxed, Workspace workspace)
            throws IOException {
        for (String tool : wanted) {
            tools.find(tool)
                    .ifPresentOrElse(path -> installed.put(tool, path), () -> faults.put(tool, "is not installed"));
        }
        stopIfLacking(needed, "");
        sandbox = sandboxed ? Optional.of(Sandbox.with(tools, installed.values(), NO_SANDBOX)) : Optional.empty();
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
    Job build(List<String> command, Path work, Path folder, Duration limit) throws IOException {
        return Job.run(Program.Launch.of(command, limit)
                .in(folder)
                .inside(sandbox.map(box -> box.writing(work, folder)).orElse(List.of())));
    }

    /** Returns the way to run a candidate. In the sandbox, it gets a fresh copy of the work each time. */
    Program.Launch launch(Candidate program, Path work, Program.Launch settings) {
        return settings.running(program.command())
                .in(program.folder())
                .inside(sandbox.map(box -> box.copying(work, program.folder())).orElse(List.of()));
    }

    boolean isSandboxed() {
        return sandbox.isPresent();
    }

    private void check(String tool, Path folder) throws IOException {
        if (tool.equals(Build.MAKE)) {
            Path makefile = Files.writeString(folder.resolve("Makefile"), "all:\n\techo made > made\n");
            new Build(new Project(folder, ""), this, TIME_TO_CHECK, folder.resolve("log")).make(folder);
            if (!Files.exists(folder.resolve("made"))
                    || !makefile.toFile().setExecutable(true)
                    || !Files.isExecutable(makefile)) {
                throw new IOException("it makes nothing that can be run in " + folder.getParent());
            }
            return;
        }
        Stream.of(Language.values())
                .filter(language -> language.tool().equals(tool))
                .findFirst()
                .orElseThrow()
                .writeTinyProgram(folder);
        Project tiny = new Project(folder, "");
        Candidate built = new Build(tiny, this, TIME_TO_CHECK, folder.resolve("log"))
                .source(tiny.mainFiles().get(0))
                .get(0);
        Job job = Job.run(launch(built, folder, Program.Launch.of(List.of(), TIME_TO_CHECK)));
        if (job.fault().isPresent() || !job.output().contains(Language.TINY_ANSWER)) {
            throw new IOException(
                    "a tiny program " + job.fault().orElse("did not run") + ", saying " + Text.quote(job.output()));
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
