package wumpus.handin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import wumpus.link.MachineException;
import wumpus.link.Program;
import wumpus.link.Tools;
import wumpus.text.Locales;
import wumpus.text.Text;

/**
 * Unpacks what students have handed in, and finds the program of each. A fault of the teacher's machine stops it. Any
 * other failure costs only one student's row.
 */
public final class Classroom implements AutoCloseable {
    public static final Duration BUILD_TIME = Duration.ofSeconds(30);
    private static final int TIMES_LONGER_WHEN_ALONE = 4;
    private static final int MOST_FILES_NAMED = 5;

    /** One student's work after unpacking. With no project, the fault says why. */
    private record Unpacked(Student student, Optional<Project> project, String fault, List<String> earlier, Path log) {}

    private final Workspace workspace = new Workspace();
    private final Trial.Game game;
    private final Consumer<String> remarks;
    private final List<Unpacked> all = new ArrayList<>();
    private final Set<String> withTheExample = new ConcurrentSkipListSet<>();

    public Classroom(Trial.Game game, Consumer<String> remarks) throws IOException {
        this.game = game;
        this.remarks = remarks;
    }

    /** Takes in a whole class, from an archive or a folder, or throws {@link BadFolderException}. */
    public void addDownload(Path download) throws IOException {
        try (Archive archive = Files.isDirectory(download) ? null : open(download)) {
            for (Download.Submission submission : Download.read(
                    archive == null ? new Item.OnDisk(download, download.toRealPath()) : archive.top(), remarks)) {
                unpack(submission);
            }
        }
        if (all.isEmpty()) {
            throw new BadFolderException(download
                    + " holds no students: it must be a download from Canvas, Moodle or Blackboard, or have a folder for each student."
                    + " For one student's work, use --handin.");
        }
    }

    /** Takes in one student's archive, folder or file. */
    public void addWork(Path work) throws IOException {
        if (!Files.exists(work)) {
            throw new BadFolderException("--handin takes a zip, a folder or a file, and there is no " + work);
        }
        unpack(Download.readOne(new Item.OnDisk(work.toRealPath(), work.toRealPath())));
    }

    /**
     * Checks the machine, and then builds and tries the programs, for several students at a time.
     *
     * @param settings how to run a program, except for its command and its folder
     */
    public List<Work> build(Tools tools, boolean sandboxed, Program.Launch settings, Duration buildTime)
            throws IOException {
        Map<String, Student> needed = new TreeMap<>();
        Set<String> wanted = new TreeSet<>();
        for (Unpacked work : all) {
            work.project().ifPresent(project -> {
                project.requiredTools().forEach(tool -> needed.putIfAbsent(tool, work.student()));
                wanted.addAll(project.allTools());
            });
        }
        wanted.addAll(needed.keySet());
        Trial.Setup setup =
                new Trial.Setup(game, settings, new Machine(tools, needed, wanted, sandboxed, workspace), workspace);
        try {
            List<Optional<Work>> firstRound = all.parallelStream()
                    .map(work -> build(work, setup, buildTime, false))
                    .toList();
            List<Work> built = new ArrayList<>();
            for (int i = 0; i < all.size(); i++) {
                Unpacked work = all.get(i);
                built.add(firstRound
                        .get(i)
                        .or(() -> build(work, setup, buildTime.multipliedBy(TIMES_LONGER_WHEN_ALONE), true))
                        .orElseThrow());
            }
            if (!withTheExample.isEmpty()) {
                remarks.accept("an unchanged example is graded, as no other program was found, for "
                        + Text.list(List.copyOf(withTheExample), "and"));
            }
            return built;
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    @Override
    public void close() {
        workspace.close();
    }

    private void unpack(Download.Submission submission) throws IOException {
        Locales.checkLocale(submission.student().name());
        Path folder = workspace.newFolder().resolve("work");
        Optional<Project> project = Optional.empty();
        String fault = "";
        try {
            workspace.write(() -> new Unpacker().copy(submission.items(), folder));
            project = Optional.of(new Project(folder, game.usualName()));
        } catch (IOException | RuntimeException | VirtualMachineError failure) {
            if (failure instanceof InvalidPathException name && Locales.limitsFileNames()) {
                throw name;
            }
            fault = noteFor(failure);
        }
        all.add(new Unpacked(submission.student(), project, fault, submission.earlier(), folder.resolveSibling("log")));
    }

    /** Returns nothing if a build ran out of time while others were running. */
    private Optional<Work> build(Unpacked work, Trial.Setup setup, Duration limit, boolean isAlone) {
        try {
            return Optional.of(
                    work.project().isEmpty() ? failed(work, work.fault()) : tried(work, setup, limit, isAlone));
        } catch (Build.TooSlowException firstTime) {
            return Optional.empty();
        } catch (IOException | RuntimeException failure) {
            return Optional.of(failed(work, Uncheck.get(() -> noteFor(failure))));
        }
    }

    private Work tried(Unpacked work, Trial.Setup setup, Duration limit, boolean isAlone) throws IOException {
        Project project = work.project().orElseThrow();
        Build build = new Build(project, setup.machine(), limit, work.log());
        Trial trial = new Trial(setup, project, build, isAlone);
        Optional<Trial.Result> chosen = trial.run();
        List<String> notes = new ArrayList<>(chosen.map(trial::notesBeside)
                .orElseGet(() -> List.of("no program found: the work holds " + named(project, project.files(".*")))));
        noteFiles(notes, "a notebook is not run", project, project.files("(?i).*\\.ipynb"));
        noteFiles(notes, "only a zip or a .tar.gz is opened", project, project.files("(?i).*\\.(rar|7z|xz|bz2)"));
        noteFiles(
                notes,
                "headers share a name, so check which was used",
                project,
                project.headers().stream()
                        .filter(header -> project.files(Pattern.quote(String.valueOf(header.getFileName())))
                                        .size()
                                > 1)
                        .toList());
        Optional<Candidate> program = chosen.flatMap(Trial.Result::program);
        if (program.isEmpty()) {
            chosen.ifPresent(result -> notes.add(0, result.fault()));
            return failed(work, String.join("; ", notes));
        }
        if (project.isExample(program.get().file())) {
            withTheExample.add(Text.oneLine(work.student().name()));
        }
        build.addToLog(
                "The program is run with: " + String.join(" ", program.get().command()));
        return new Work(
                work.student(),
                Optional.of(setup.machine().launch(program.get(), project.root(), setup.settings())),
                project.nameOf(program.get().file()),
                String.join("; ", notes),
                Optional.of(work.log()));
    }

    private static Work failed(Unpacked work, String fault) {
        String earlier = work.earlier().isEmpty()
                ? ""
                : "; an earlier attempt, which does not count, has " + Text.list(work.earlier(), "and");
        return new Work(work.student(), Optional.empty(), "", fault + earlier, Optional.of(work.log()));
    }

    private static void noteFiles(List<String> notes, String note, Project project, List<Path> files) {
        if (!files.isEmpty()) {
            notes.add(note + ": " + named(project, files));
        }
    }

    /** Names the first few of some files. */
    private static String named(Project project, List<Path> files) {
        List<String> shown = new ArrayList<>(
                files.stream().limit(MOST_FILES_NAMED).map(project::nameOf).toList());
        if (files.size() > shown.size()) {
            shown.add((files.size() - shown.size()) + " more");
        }
        return files.isEmpty() ? "no files" : Text.list(shown, "and");
    }

    /** Puts a failure into words for a student's row, or throws if the machine is to blame. */
    private String noteFor(Throwable failure) throws IOException {
        if (failure instanceof MachineException ours) {
            throw ours;
        }
        workspace.checkSpace();
        if (failure instanceof WorkException known) {
            return Text.cause(known);
        }
        return "the work cannot be read: " + (failure instanceof IOException known ? Text.cause(known) : failure);
    }

    private Archive open(Path download) {
        String name = String.valueOf(download.getFileName());
        try (InputStream in = Files.newInputStream(download)) {
            Path file = Archive.isGzipped(name) ? workspace.newFolder().resolve("download") : download;
            if (Archive.isGzipped(name)) {
                Files.copy(Archive.gunzip(in), file);
            }
            return Archive.open(file, name);
        } catch (IOException | RuntimeException e) {
            throw new BadFolderException("--class takes a zip, a .tar.gz or a folder, and " + download
                    + " cannot be opened: " + (e instanceof IOException known ? Text.cause(known) : "it is damaged"));
        }
    }
}
