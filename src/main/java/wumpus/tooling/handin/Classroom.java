package wumpus.tooling.handin;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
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
 * Unpacks what students have handed in, and finds the program of each. A tool that does not work stops it. Any other
 * failure costs only one student's row.
 */
public final class Classroom {
    /** One student's work after unpacking. With no project, {@code failed} is its row. */
    private record Unpacked(Work failed, Optional<Project> project, List<String> skipped, Path log) {}

    private final Workspace workspace;
    private final Series game;
    private final Consumer<String> remarks;
    private final List<Unpacked> all = new ArrayList<>();
    private final Set<String> withTheExample = new ConcurrentSkipListSet<>();

    public Classroom(Series game, Workspace workspace, Consumer<String> remarks) {
        this.game = game;
        this.workspace = workspace;
        this.remarks = remarks;
    }

    /**
     * Takes in a class, from an archive or a folder, or throws {@link BadFolderException}.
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
                        + " For one student's work, use --handin.");
            }
            List<Download.Submission> chosen = Download.only(only, found);
            if (archive != null) {
                prepare(archive, chosen);
            }
            chosen.forEach(this::unpack);
        }
    }

    /** Takes in one student's archive, folder or file. */
    public void addWork(Path work) throws IOException {
        if (!Files.exists(work)) {
            throw new BadFolderException("--handin takes a zip, a folder or a file, and there is no " + work);
        }
        unpack(Download.readOne(new Item.OnDisk(work.toRealPath(), work.toRealPath())));
    }

    public List<Student> students() {
        return all.stream().map(work -> work.failed().student()).toList();
    }

    /**
     * Checks the machine, and then builds and tries the programs, for several students at a time.
     *
     * @param settings how to run a program. If it has a command, that is run for each student, and nothing is built.
     * @param shouldContinue once it is false, the students who are left are not graded
     */
    public List<Work> build(Tools tools, boolean sandboxed, Launch settings, BooleanSupplier shouldContinue)
            throws IOException {
        List<String> command = settings.command();
        Map<String, Student> needed = new TreeMap<>();
        Set<String> wanted = new TreeSet<>();
        for (Unpacked work : all) {
            work.project().ifPresent(project -> {
                (command.isEmpty() ? project.requiredTools() : toolOf(command))
                        .forEach(tool -> needed.putIfAbsent(tool, work.failed().student()));
                wanted.addAll(command.isEmpty() ? project.allTools() : Set.of());
            });
        }
        wanted.addAll(needed.keySet());
        Trial.Setup setup = new Trial.Setup(
                game, settings, new Machine(tools, needed, wanted, command, sandboxed, workspace), workspace);
        // On a nearly full disk, one student's build could take the space of another's.
        boolean hasSpace = workspace.spaceInBuilds() >= Runtime.getRuntime().availableProcessors();
        List<Work> built = (hasSpace ? all.parallelStream() : all.stream())
                .map(work -> shouldContinue.getAsBoolean() ? build(work, setup) : stopped(work))
                .toList();
        if (!withTheExample.isEmpty()) {
            remarks.accept("an unchanged example is graded, as no other program was found, for "
                    + Text.list(List.copyOf(withTheExample), "and"));
        }
        return built;
    }

    /** Returns the program of a command, if it must be on the PATH and not among a student's files. */
    private Set<String> toolOf(List<String> command) {
        String program = command.get(0);
        boolean isInTheWork = all.stream()
                .flatMap(work -> work.project().stream())
                .anyMatch(project ->
                        !project.files(Pattern.quote(program) + "(\\.exe)?").isEmpty());
        return isInTheWork || program.matches(".*[/\\\\].*") ? Set.of() : Set.of(program.replaceFirst("\\.exe$", ""));
    }

    private void prepare(Archive download, List<Download.Submission> chosen) throws IOException {
        List<Item> files = new ArrayList<>();
        for (Download.Submission submission : chosen) {
            try {
                files.addAll(Unpacker.filesOf(submission.items()));
            } catch (WorkException pastALimit) {
                // Unpacking will find the same, and give the cause in that student's row.
            }
        }
        try {
            workspace.write(() -> download.prepare(files));
        } catch (IOException e) {
            workspace.checkSpace(1);
            throw e;
        }
    }

    private void unpack(Download.Submission submission) {
        Locales.checkLocale(submission.student().name());
        Path folder = workspace.newFolder().resolve("work");
        Optional<Project> project = Optional.empty();
        List<String> skipped = new ArrayList<>(submission.skipped());
        Work failed = Work.failed(submission.student(), "");
        try {
            workspace.write(() -> skipped.addAll(new Unpacker().copy(submission.items(), folder)));
            project = Optional.of(new Project(folder));
        } catch (IOException | RuntimeException | VirtualMachineError failure) {
            if (failure instanceof InvalidPathException name && Locales.limitsFileNames()) {
                throw name;
            }
            failed = blame(failure, submission.student());
            Workspace.delete(folder);
        }
        all.add(new Unpacked(failed, project, skipped, folder.resolveSibling("log")));
    }

    private Work build(Unpacked work, Trial.Setup setup) {
        Work built = work.failed();
        if (work.project().isPresent()) {
            Project project = work.project().get();
            try {
                built = setup.settings().command().isEmpty()
                        ? tried(work, setup)
                        : commanded(built.student(), project, setup);
            } catch (IOException | RuntimeException failure) {
                built = blame(failure, built.student());
            }
            if (built.launch().isEmpty()) {
                // What a failed build has left may be much of the disk.
                Workspace.delete(project.root());
            }
        }
        List<String> notes = new ArrayList<>(built.notes());
        if (!work.skipped().isEmpty()) {
            notes.add("skipped: " + Text.list(work.skipped(), "and"));
        }
        return new Work(
                built.student(),
                built.launch(),
                built.program(),
                notes,
                built.isComputersFault(),
                Optional.of(work.log()));
    }

    private static Work stopped(Unpacked work) {
        return new Work(
                work.failed().student(), Optional.empty(), "", List.of("the run was stopped"), true, Optional.empty());
    }

    private static Work commanded(Student student, Project project, Trial.Setup setup) {
        List<String> command = setup.settings().command();
        Launch launch = setup.machine()
                .launch(command, project.root(), project.folders().forCommand(command), setup.settings());
        return new Work(student, Optional.of(launch), "", List.of(), false, Optional.empty());
    }

    private Work tried(Unpacked work, Trial.Setup setup) throws IOException {
        Student student = work.failed().student();
        Project project = work.project().orElseThrow();
        Build build = new Build(project, setup.machine(), work.log());
        Trial trial = new Trial(setup, project, build);
        Optional<Candidate> program = trial.choose();
        List<String> notes = new ArrayList<>(trial.notes());
        if (program.isEmpty()) {
            return new Work(student, Optional.empty(), "", notes, false, Optional.empty());
        }
        Candidate chosen = program.get();

        if (project.isExample(chosen.file())) {
            withTheExample.add(Text.oneLine(student.name()));
            notes.add(0, "this is our example, unchanged");
        }
        build.addToLog("The program is run with: " + String.join(" ", chosen.command()) + "\nin the folder ./"
                + project.root().relativize(chosen.folder()));
        Launch launch = setup.machine().launch(chosen.command(), project.root(), chosen.folder(), setup.settings());
        return new Work(student, Optional.of(launch), project.nameOf(chosen.file()), notes, false, Optional.empty());
    }

    /** Returns the row for a failure, which is the student's unless the computer has failed or its disk is full. */
    private Work blame(Throwable failure, Student student) {
        try {
            if (failure instanceof MachineException ours) {
                throw ours;
            }
            workspace.checkSpace(1);
        } catch (MachineException ours) {
            return new Work(
                    student, Optional.empty(), "", List.of(String.valueOf(ours.getMessage())), true, Optional.empty());
        }
        String cause = failure instanceof IOException known ? Text.cause(known) : failure.toString();
        return Work.failed(student, failure instanceof WorkException ? cause : "the work cannot be read: " + cause);
    }

    private Archive open(Path download) {
        Path scratch = workspace.newFolder();
        try {
            return new Archive(download, scratch, Integer.MAX_VALUE, Long.MAX_VALUE);
        } catch (IOException | RuntimeException e) {
            throw new BadFolderException("--class takes a zip, a .tar.gz or a folder, and " + download
                    + " cannot be opened: " + (e instanceof IOException known ? Text.cause(known) : "it is damaged"));
        }
    }
}
