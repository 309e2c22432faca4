package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;
import wumpus.text.TextFile;
import wumpus.tooling.link.Job;
import wumpus.tooling.link.Workspace;

/** Builds the programs in one student's work. Each gets a folder of its own for the compiler's output. */
final class Build {
    static final String MAKE = "make";
    static final String SHELL = "sh";
    static final String SCRIPT = "run.sh";

    /** A line such as "agent.c:1:21: error: ...", or the linker's "undefined reference to ...". */
    private static final Pattern FIRST_ERROR = Pattern.compile(
            "(?m)(?:[\\w.-]{1,99}:\\(\\S{1,99}\\): )?(?:undefined reference.*|multiple definition of [^;\\n]*)|^(?!collect2).*\\berror:.*");

    /** The last lines of make and the linker only say that something before them has failed. */
    private static final Pattern SUMMARY = Pattern.compile("\\S+: (\\*\\*\\* \\[|Leaving |Target ).*|collect2.*|\\s*");

    /** How a class file holds the name "main". It stores the length of each name before the name. */
    private static final String MAIN_IN_A_CLASS = "\1\0\4main";

    /** A build was killed at a limit. Trying it in another way would only reach that limit again. */
    static final class KilledException extends WorkException {
        private static final long serialVersionUID = 1;

        KilledException(String note) {
            super(note);
        }
    }

    private final Project project;
    private final Path root;
    private final Machine machine;
    private final Path log;

    /** Each command is added to the file {@code log}, with all that it says. */
    Build(Project project, Machine machine, Path log) {
        this.project = project;
        root = project.root();
        this.machine = machine;
        this.log = log;
    }

    /** Runs make in a folder, and returns the programs that it has made. */
    List<Candidate> make(Path folder) throws IOException {
        Map<Path, Object> before = project.changeTimes();
        // -B makes everything again, as compiled files that were handed in may be for another system.
        try {
            execute(folder, List.of(machine.tool(MAKE), "-B"));
        } catch (KilledException killed) {
            // What it has left may be past the limit, which would stop every later build too.
            project.changeTimes().keySet().stream()
                    .filter(file -> !before.containsKey(file))
                    .forEach(Workspace::delete);
            throw killed;
        }
        return project.madePrograms(before).stream()
                .map(made -> new Candidate(
                        made,
                        project.files("(?i).*\\.c(c|pp|xx)?"),
                        folder,
                        List.of(relativePath(folder, made)),
                        false))
                .toList();
    }

    List<Candidate> script(Path file) throws IOException {
        // The shell cannot read the line endings of Windows.
        Files.writeString(file, TextFile.decode(Files.readAllBytes(file)).replace("\r", ""));
        Path folder = Objects.requireNonNull(file.getParent());
        // The first way follows a first line such as "#!/bin/bash". The second is for a shell that is not here.
        return List.of(
                new Candidate(file, folder, List.of(machine.tool(SHELL), "-c", "exec ./" + SCRIPT), false),
                new Candidate(file, folder, List.of(machine.tool(SHELL), SCRIPT), true));
    }

    /** Returns the ways to run the programs that start in a source. */
    List<Candidate> source(SourceFile start) throws IOException {
        if (start.language() == Language.PYTHON) {
            return python(start);
        }
        List<SourceFile> helpers = project.helpersOf(start);
        List<SourceFile> usual =
                helpers.stream().filter(helper -> !helper.isTest()).toList();
        // A fault may be in another program, or in an old copy in another folder. Javac finds what it needs by itself.
        List<SourceFile> beside = usual.stream()
                .filter(helper ->
                        start.language() != Language.JAVA && helper.folder().equals(start.folder()))
                .toList();
        UsedFiles used = new UsedFiles(List.of(start.path()), project);
        List<SourceFile> named =
                usual.stream().filter(helper -> used.contains(helper.path())).toList();
        List<WorkException> faults = new ArrayList<>();
        for (List<SourceFile> others : new LinkedHashSet<>(List.of(usual, beside, helpers, named))) {
            try {
                return compiled(start, others);
            } catch (KilledException killed) {
                throw killed;
            } catch (WorkException fault) {
                faults.add(fault);
            }
        }
        throw faults.get(0);
    }

    void addToLog(String text) throws IOException {
        Files.writeString(log, Text.printable(text) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private List<Candidate> compiled(SourceFile start, List<SourceFile> others) throws IOException {
        List<Path> sources = Stream.concat(Stream.of(start), others.stream())
                .map(SourceFile::path)
                .sorted()
                .toList();
        Path output = Files.createTempDirectory(root, ".build");
        return start.language() == Language.JAVA ? java(start, sources, output) : gcc(start, sources, output);
    }

    /** Returns a Python file as a script, from each folder. A file in a package may only work as a module. */
    private List<Candidate> python(SourceFile start) throws IOException {
        String python = machine.tool(Language.PYTHON.tool());
        List<Candidate> ways =
                fromEachFolder(start, List.of(), folder -> List.of(python, relativePath(folder, start.path())));
        for (Path folder : project.folders().above(start.path()).toList()) {
            String module = FilenameUtils.removeExtension(
                    folder.relativize(start.path()).toString());
            if (module.matches("\\w+([/\\\\]\\w+)+")) {
                ways.add(new Candidate(
                        start.path(), folder, List.of(python, "-m", module.replace(File.separatorChar, '.')), true));
            }
        }
        return ways;
    }

    private List<Candidate> fromEachFolder(SourceFile start, List<Path> parts, Function<Path, List<String>> command)
            throws IOException {
        UsedFiles used = new UsedFiles(
                Stream.concat(Stream.of(start.path()), parts.stream()).toList(), project);
        List<Candidate> ways = new ArrayList<>();
        for (Path folder : project.folders().toTry(start.path(), used)) {
            // With no data to open, a program that answers plays the same from every folder.
            boolean isLastResort = !ways.isEmpty() && project.hasOnlySources();
            ways.add(new Candidate(start.path(), parts, folder, command.apply(folder), isLastResort));
        }
        return ways;
    }

    private List<Candidate> java(SourceFile start, List<Path> sources, Path output) throws IOException {
        // Eclipse's list of modules names JUnit, which is not here. A program on the class path needs no such list.
        Files.deleteIfExists(start.packageRoot().resolve("module-info.java"));
        List<Path> classPath = new ArrayList<>(List.of(output));
        classPath.addAll(project.files(".*\\.jar"));
        Path javac = Path.of(machine.tool(Language.JAVA.tool())).toRealPath();
        List<String> command = new ArrayList<>(List.of(
                javac.toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                relativePaths(root, classPath),
                "-sourcepath",
                relativePath(root, start.packageRoot()),
                "-d",
                relativePath(root, output)));
        sources.stream().filter(Files::exists).forEach(source -> command.add(relativePath(root, source)));
        execute(root, command);
        // An IDE would copy resources to the classes, from beside the sources or from a folder of their own.
        classPath.add(start.packageRoot());
        classPath.addAll(project.folders().withDataNear(start.packageRoot()));
        // The java next to this javac can run what it has made. The one on the PATH may be older.
        String java = javac.resolveSibling("java").toString();
        List<Candidate> ways = new ArrayList<>();
        for (String name : mainClasses(start, output)) {
            ways.addAll(fromEachFolder(
                    start, List.of(), folder -> List.of(java, "-cp", relativePaths(folder, classPath), name)));
        }
        return ways;
    }

    /** Names the classes from a source that have a main. A class that is named after the source comes first. */
    private static List<String> mainClasses(SourceFile start, Path output) throws IOException {
        String usual = start.javaPackage() + start.stem();
        List<String> names = new ArrayList<>();
        for (Path file : Project.filesIn(output)) {
            String bytes = Files.readString(file, ISO_8859_1);
            String name = FilenameUtils.removeExtension(output.relativize(file).toString())
                    .replace(File.separatorChar, '.');
            if (bytes.contains(MAIN_IN_A_CLASS)
                    && bytes.contains((char) (start.stem() + ".java").length() + start.stem() + ".java")) {
                names.add(name.equals(usual) ? 0 : names.size(), name);
            }
        }
        return names.isEmpty() ? List.of(usual) : names;
    }

    private List<Candidate> gcc(SourceFile start, List<Path> sources, Path output) throws IOException {
        Path home = start.folder();
        Path program = output.resolve("program.exe");
        List<String> command = new ArrayList<>(List.of(
                machine.tool(start.language().tool()),
                "-O2",
                start.language() == Language.C ? "-std=gnu17" : "-std=gnu++20",
                "-o",
                relativePath(home, program)));
        // Of two headers with one name, the compiler takes the first. So the nearest folders come first, led by
        // include.
        project.headers().stream()
                .map(header -> Objects.requireNonNull(header.getParent()))
                .distinct()
                .sorted(Comparator.comparing(
                                (Path folder) -> home.relativize(folder).getNameCount())
                        .thenComparing(folder -> !folder.endsWith("include")))
                .forEach(folder -> command.add("-I" + relativePath(home, folder)));
        sources.forEach(source -> command.add(relativePath(home, source)));
        command.addAll(List.of("-lm", "-pthread"));
        execute(home, command);
        return fromEachFolder(start, sources, folder -> List.of(relativePath(folder, program)));
    }

    private void execute(Path folder, List<String> command) throws IOException {
        Job job = machine.build(command, root, folder);
        addToLog(String.join(" ", command) + "\n" + job.output().stripTrailing());
        if (job.wasKilled()) {
            throw new KilledException("the build failed: it " + job.fault().orElseThrow());
        } else if (job.fault().isPresent()) {
            machine.checkSpaceForABuild();
            Matcher error = FIRST_ERROR.matcher(job.output());
            String cause = error.find()
                    ? error.group()
                    : job.errors()
                            .lines()
                            .filter(SUMMARY.asMatchPredicate().negate())
                            .reduce("it " + job.fault().get(), (earlier, last) -> last);
            throw new WorkException(
                    "the build failed: " + cause.replaceFirst("^\\./", "").replaceAll("[\u2018\u2019]", "'"));
        }
    }

    private static String relativePaths(Path folder, List<Path> files) {
        return files.stream().map(file -> relativePath(folder, file)).collect(Collectors.joining(File.pathSeparator));
    }

    /** Returns a path that also holds in the sandbox. Its dot keeps a name such as -o from being read as an option. */
    private static String relativePath(Path folder, Path file) {
        return "." + File.separator + folder.relativize(file);
    }
}
