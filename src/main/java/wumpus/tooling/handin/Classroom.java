package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import wumpus.text.Locales;
import wumpus.text.Text;
import wumpus.tooling.bench.Series;
import wumpus.tooling.link.Launch;
import wumpus.tooling.link.MachineException;
import wumpus.tooling.link.Tools;
import wumpus.tooling.link.Workspace;

/**
 * Unpacks the submissions, and finds the program of each. A broken compiler or interpreter stops the run. Any
 * other failure affects only one student's row.
 */
public final class Classroom {
    /** One submission after unpacking. It has no project if that has failed. */
    private record Unpacked(Student student, Optional<Project> project, Path log) {
        Submission row(Optional<Launch> launch, String program, List<String> notes) {
            return new Submission(student, launch, program, notes, false, Optional.of(log));
        }

        Submission notGraded(String cause) {
            return new Submission(student, Optional.empty(), "", List.of(cause), true, Optional.of(log));
        }
    }

    private final Workspace workspace;
    private final Series game;
    private final Consumer<String> remarks;
    private final List<Unpacked> all = new ArrayList<>();
    private final Map<Student, Submission> unpackingFailures = new HashMap<>();

    public Classroom(Series game, Workspace workspace, Consumer<String> remarks) {
        this.game = game;
        this.workspace = workspace;
        this.remarks = remarks;
    }

    /**
     * Reads a class's submissions from an archive or a folder, or throws {@link BadFolderException}.
     *
     * @param only the ids of the students to take, or none for all
     */
    public void addDownload(Path download, Set<String> only) throws IOException {
        try (Archive archive = Files.isDirectory(download) ? null : open(download)) {
            List<Download.Submission> found = Download.read(
                    archive == null ? new Item.OnDisk(download, download.toRealPath()) : archive.top(), remarks);
            if (found.isEmpty()) {
                throw new BadFolderException(download
                        + " holds no students: it must be a download from Canvas, Moodle or Blackboard, or have a folder for each student."
                        + " For one submission, use --handin.");
            }
            Download.only(only, found).forEach(this::unpack);
        }
    }

    /** Reads one student's archive, folder or file. */
    public void addWork(Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new BadFolderException("--handin takes a zip, a folder or a file, and there is no " + path);
        }
        unpack(Download.readOne(new Item.OnDisk(path.toRealPath(), path.toRealPath())));
    }

    public List<Student> students() {
        return all.stream().map(Unpacked::student).toList();
    }

    /**
     * Checks the machine, and then builds and tries the programs, for several students at a time.
     *
     * @param settings how to run a program. If it has a command, that is run for each student, and nothing is built.
     * @param shouldContinue once it is false, the students who are left are not graded
     */
    public List<Submission> build(Tools tools, boolean sandboxed, Launch settings, BooleanSupplier shouldContinue)
            throws IOException {
        List<String> command = settings.command();
        Map<String, Student> needed = new TreeMap<>();
        Set<String> wanted = new TreeSet<>();
        for (Unpacked submission : all) {
            submission.project().ifPresent(project -> {
                (command.isEmpty() ? project.requiredTools() : toolOf(command))
                        .forEach(tool -> needed.putIfAbsent(tool, submission.student()));
                wanted.addAll(command.isEmpty() ? project.tools() : toolOf(command));
            });
        }
        Machine machine;
        try {
            machine = new Machine(tools, needed, wanted, settings, sandboxed, workspace, shouldContinue);
        } catch (IOException | MachineException failure) {
            if (shouldContinue.getAsBoolean()) {
                throw failure;
            }
            return all.stream().map(one -> one.notGraded(Machine.STOPPED)).toList();
        }
        // On a nearly full disk, one student's build could take the space of another's.
        boolean hasSpace = workspace.spaceInBuilds() >= Runtime.getRuntime().availableProcessors();
        return (hasSpace ? all.parallelStream() : all.stream())
                .map(one ->
                        one.project().isPresent() ? build(one, machine, command) : unpackingFailures.get(one.student()))
                .toList();
    }

    /** Returns the program of a command, if it must be on the PATH and not among a student's files. */
    private Set<String> toolOf(List<String> command) {
        String program = command.get(0);
        boolean isSubmitted = all.stream()
                .flatMap(submission -> submission.project().stream())
                .anyMatch(project ->
                        !project.files(Pattern.quote(program) + "(\\.exe)?").isEmpty());
        return isSubmitted || program.matches(".*[/\\\\].*") ? Set.of() : Set.of(program.replaceFirst("\\.exe$", ""));
    }

    private void unpack(Download.Submission submission) {
        Locales.checkLocale(submission.student().name());
        Path folder = workspace.newFolder().resolve("submission");
        Path log = folder.resolveSibling("log");
        Student student = submission.student();
        List<String> skipped = new ArrayList<>(submission.skipped());
        try {
            workspace.write(() -> {
                skipped.addAll(new Unpacker().copy(submission.items(), folder));
                skipped.replaceAll(name -> "skipped " + Text.printable(name));
                Files.write(log, skipped);
            });
            all.add(new Unpacked(student, Optional.of(new Project(folder)), log));
        } catch (IOException | RuntimeException | VirtualMachineError failure) {
            if (failure instanceof InvalidPathException name && Locales.limitsFileNames()) {
                throw name;
            }
            Unpacked failed = new Unpacked(student, Optional.empty(), log);
            all.add(failed);
            unpackingFailures.put(student, blame(failure, failed));
            Workspace.delete(folder);
        }
    }

    private Submission build(Unpacked submission, Machine machine, List<String> command) {
        Project project = submission.project().orElseThrow();
        Submission built;
        try {
            built = choose(submission, project, machine, command);
        } catch (IOException | RuntimeException failure) {
            built = blame(failure, submission);
        }
        if (built.launch().isEmpty()) {
            // The files left by a failed build may fill much of the disk.
            Workspace.delete(project.root());
        }
        // Ctrl-C also kills compilers and programs, which must not count against the student.
        return machine.isStopped() ? submission.notGraded(Machine.STOPPED) : built;
    }

    private Submission choose(Unpacked submission, Project project, Machine machine, List<String> command)
            throws IOException {
        Path root = project.root();
        if (!command.isEmpty()) {
            Launch launch = machine.launch(command, root, project.folders().forCommand(command));
            return submission.row(Optional.of(launch), "", List.of());
        }
        Build build = new Build(project, machine, submission.log());
        Trial.Choice choice = new Trial(project, build, new TrialGames(game, machine, workspace, root)).choose();
        if (choice.program().isEmpty()) {
            return submission.row(Optional.empty(), "", choice.notes());
        }
        EntryPoint entry = choice.program().get();
        build.addToLog("The program is run with: " + String.join(" ", entry.command()) + "\n" + project.placeOf(entry));
        Launch launch = machine.launch(entry.command(), root, entry.folder());
        return submission.row(Optional.of(launch), project.nameOf(entry.file()), choice.notes());
    }

    /** Returns the row for a failure, which is the student's unless the computer has failed or its disk is full. */
    private Submission blame(Throwable failure, Unpacked submission) {
        try {
            workspace.checkSpace(1);
        } catch (MachineException full) {
            return submission.notGraded(String.valueOf(full.getMessage()));
        }
        if (failure instanceof MachineException) {
            return submission.notGraded(String.valueOf(failure.getMessage()));
        }
        String cause = failure instanceof IOException known ? Text.cause(known) : failure.toString();
        String note = failure instanceof SubmissionException ? cause : "the submission cannot be read: " + cause;
        return submission.row(Optional.empty(), "", List.of(note));
    }

    private Archive open(Path download) {
        Path scratch = workspace.newFolder();
        try {
            return new Archive(download, scratch, Integer.MAX_VALUE, Long.MAX_VALUE);
        } catch (IOException | RuntimeException e) {
            workspace.checkSpace(1);
            throw new BadFolderException("--class takes a zip, a .tar.gz or a folder, and " + download
                    + " cannot be opened: " + (e instanceof IOException known ? Text.cause(known) : "it is damaged"));
        }
    }
}
