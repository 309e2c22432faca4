package wumpus.handin;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import wumpus.link.Sandbox;
import wumpus.link.Tools;
import wumpus.text.Locales;
import wumpus.text.Text;

/**
 * Unpacks a download and builds every student's program. A fault of the teacher's machine stops it; a student's fault
 * is noted.
 */
public final class Classroom implements AutoCloseable {
    private static final String NO_SANDBOX = "To grade without it, add --no-sandbox, but read docs/teaching.md first.";

    private final Workspace workspace = new Workspace();
    private final Tools tools;
    private final List<Student> students = new ArrayList<>();
    private final Map<Integer, Project> projects = new TreeMap<>();
    private final Map<Integer, String> faults = new TreeMap<>();

    private final List<String> withTheExample = new ArrayList<>();

    /** The first student who needs each tool. */
    private final Map<String, Student> needed = new TreeMap<>();

    public Classroom(Tools tools) throws IOException {
        this.tools = tools;
    }

    /**
     * Copies each student's work out of a zip or a folder.
     *
     * @param wanted the usual name of a program for this game
     * @throws BadFolderException with a message for the teacher, if the download cannot be used
     */
    public void unpack(Path download, String wanted, Consumer<String> warnings) throws IOException {
        try (ZipFile zip = Files.isDirectory(download) ? null : open(download)) {
            Item top = zip == null ? new Item.OnDisk(download, download.toRealPath()) : Item.topOf(zip);
            for (Download.Submission submission : Download.read(top, warnings)) {
                unpack(submission, wanted);
            }
        }
        if (!withTheExample.isEmpty()) {
            warnings.accept("an unchanged example is graded, as no other program was found, for "
                    + Text.list(withTheExample, "and"));
        }
        if (students.isEmpty()) {
            throw new BadFolderException(
                    download
                            + " holds no students: it must be a download from Canvas, Moodle or Blackboard, or have a folder for each student");
        }
    }

    /** Checks that this machine has all that is needed, and then builds the programs, several at a time. */
    public List<Work> build(boolean sandboxed, Duration timeout) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Map.Entry<String, Student> need : needed.entrySet()) {
            found.add(tools.find(need.getKey())
                    .orElseThrow(() -> new IOException(need.getKey() + " is not installed, and the work of "
                            + need.getValue().name() + " needs it. Nobody has been graded.")));
        }
        Optional<Sandbox> sandbox = sandboxed ? Optional.of(Sandbox.with(tools, found, NO_SANDBOX)) : Optional.empty();
        for (Path tool : sandboxed ? found : List.<Path>of()) {
            sandbox.orElseThrow().check(List.of(tool.toString(), "--version"), NO_SANDBOX);
        }
        try {
            return IntStream.range(0, students.size())
                    .parallel()
                    .mapToObj(number -> build(number, sandbox, timeout))
                    .toList();
        } catch (UncheckedIOException e) {
            throw Objects.requireNonNull(e.getCause());
        }
    }

    @Override
    public void close() {
        workspace.close();
    }

    private void unpack(Download.Submission submission, String wanted) throws IOException {
        int number = students.size();
        Student student = submission.student();
        Locales.checkLocale(student.name());
        students.add(student);
        Path folder = workspace.resolve(String.valueOf(number));
        try {
            workspace.write(() -> new Unpacker().copy(submission.items(), folder));
            Project project = new Project(folder, wanted);
            project.tools().forEach(tool -> needed.putIfAbsent(tool, student));
            projects.put(number, project);
            if (project.isExample()) {
                withTheExample.add(Text.oneLine(student.name()));
            }
        } catch (WorkException | ZipException | EOFException | FileSystemException fault) {
            if (Text.cause(fault).contains("No space left")) {
                throw fault;
            }
            faults.put(
                    number,
                    fault instanceof WorkException
                            ? Text.cause(fault)
                            : "her files cannot be copied: " + Text.cause(fault));
        }
    }

    private Work build(int number, Optional<Sandbox> sandbox, Duration timeout) {
        Student student = students.get(number);
        Path log = workspace.resolve(number + ".log");
        Project project = projects.get(number);
        try {
            return project == null
                    ? new Work(student, Optional.empty(), faults.getOrDefault(number, ""), log)
                    : new Work(student, Optional.of(new Build(project, tools, sandbox, log).run(timeout)), "", log);
        } catch (WorkException fault) {
            return new Work(student, Optional.empty(), Text.cause(fault), log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static ZipFile open(Path download) {
        try {
            return Item.openZip(download);
        } catch (IOException e) {
            throw new BadFolderException(
                    "--class takes a zip or a folder, and " + download + " is neither: " + Text.cause(e));
        }
    }
}
