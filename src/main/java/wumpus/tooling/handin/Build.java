package wumpus.tooling.handin;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import wumpus.text.Text;
import wumpus.tooling.link.Job;
import wumpus.tooling.link.MachineException;

/** Builds the programs in one submission. Each gets a folder of its own for the compiler's output. */
final class Build {
    static final String MAKE = "make";
    static final String SHELL = "sh";
    static final String SCRIPT = "run.sh";

    /** A line such as "agent.c:1:21: error: ...", or the linker's "undefined reference to ...". */
    private static final Pattern FIRST_ERROR =
            Pattern.compile("(?m)(?:undefined reference.*|multiple definition of [^;\\n]*)|^(?!collect2).*\\berror:.*");

    /** After "cannot find symbol", javac shows the line of code, marks the place, and then names the symbol. */
    private static final Pattern SYMBOL = Pattern.compile("\\R.*\\R.*\\R +symbol: +(.*)");

    /** When a process that gcc or make has started is killed, only this line shows that the code is not at fault. */
    private static final Pattern KILLED_STEP = Pattern.compile(
            "(?m)^\\S+: (fatal error: (Killed signal|ld terminated with signal 9)|\\*\\*\\* \\[.*] Killed$)");

    /** The last lines of make and the linker only say that something before them has failed. */
    private static final Pattern SUMMARY = Pattern.compile("\\S+: (\\*\\*\\* \\[|Leaving |Target ).*|collect2.*|\\s*");

    /** How a class file holds the name "main". It stores the length of each name before the name. */
    private static final String MAIN_IN_A_CLASS = "\1\0\4main";

    private final Project project;
    private final Path root;
    private final Machine machine;
    private final Path log;

    /** Whether the latest command was killed at a limit. Another attempt would only reach that limit again. */
    private boolean passedALimit;

    /** Each command is added to the file {@code log}, with all its output. */
    Build(Project project, Machine machine, Path log) {
        this.project = project;
        root = project.root();
        this.machine = machine;
        this.log = log;
    }

    /** Builds from a source, a run.sh or a Makefile, and returns the ways to start the programs. */
    List<EntryPoint> entryPoints(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        Optional<SourceFile> source = project.source(file);
        if (source.isEmpty()) {
            return file.endsWith(SCRIPT) ? script(file, folder) : make(folder);
        }
        return source.get().language() == Language.PYTHON ? python(file) : compile(source.get());
    }

    void addToLog(String text) throws IOException {
        Files.writeString(log, Text.printable(text) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private List<EntryPoint> make(Path folder) throws IOException {
        Map<Path, Object> before = changeTimes();
        // -B makes everything again, as compiled files in a submission may be for another system.
        execute(folder, List.of(machine.tool(MAKE), "-B"));
        String programName = File.separatorChar == '/' ? "(?s)(?!.*\\.(so|dylib)$).*" : ".*\\.exe";
        List<EntryPoint> made = new ArrayList<>();
        changeTimes().forEach((file, time) -> {
            if (!time.equals(before.get(file))
                    && Files.isExecutable(file)
                    && file.toString().matches(programName)) {
                made.add(new EntryPoint(file, folder, List.of(relativePath(folder, file)), false));
            }
        });
        return made;
    }

    /** Returns the time at which each file, or its permissions, last changed. */
    private Map<Path, Object> changeTimes() throws IOException {
        Map<Path, Object> times = new TreeMap<>();
        for (Path file : Project.filesIn(root)) {
            times.put(file, Files.getAttribute(file, File.separatorChar == '/' ? "unix:ctime" : "lastModifiedTime"));
        }
        return times;
    }

    private List<EntryPoint> script(Path file, Path folder) throws IOException {
        SourceFile.removeByteOrderMark(file);
        // The shell cannot read the line endings of Windows. ISO 8859-1 keeps every other byte as it is.
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("\r", ""), ISO_8859_1);
        // First try the shell named in a line such as "#!/bin/bash". The second way works if that shell is missing.
        return List.of(
                new EntryPoint(file, folder, List.of(machine.tool(SHELL), "-c", "exec ./" + SCRIPT), false),
                new EntryPoint(file, folder, List.of(machine.tool(SHELL), SCRIPT), true));
    }

    /** Returns a Python file as a script, from each folder. A file in a package may only work as a module. */
    private List<EntryPoint> python(Path file) throws IOException {
        String python = machine.tool(Language.PYTHON.tool());
        List<EntryPoint> ways = fromEachFolder(file, folder -> List.of(python, relativePath(folder, file)));
        for (Path folder : project.folders().above(file).toList()) {
            String module = dottedName(folder, file);
            if (module.matches("\\w+(\\.\\w+)+")) {
                ways.add(new EntryPoint(file, folder, List.of(python, "-m", module), true));
            }
        }
        return ways;
    }

    /** Returns ways to run a file from its folder and each parent folder, because its data may be in any of them. */
    private List<EntryPoint> fromEachFolder(Path file, Function<Path, List<String>> command) {
        Folders folders = project.folders();
        List<EntryPoint> ways = new ArrayList<>();
        for (Path folder : folders.above(file).toList()) {
            boolean isFallback = !ways.isEmpty() && !folders.holdsMoreData(folder, file);
            ways.add(new EntryPoint(file, folder, command.apply(folder), isFallback));
        }
        return ways;
    }

    /** Compiles a source with the files that have no main. If one of those breaks the build, it tries with fewer. */
    private List<EntryPoint> compile(SourceFile start) throws IOException {
        boolean isJava = start.language() == Language.JAVA;
        List<SourceFile> all = project.sources().stream()
                .filter(other -> start.language().buildsWith(other.language()) && !other.isExample())
                .filter(other -> !other.hasMain() || (isJava && !other.stem().equals(start.stem())))
                .toList();
        List<SourceFile> usual = all.stream().filter(other -> !other.isTest()).toList();
        List<SourceFile> beside = usual.stream()
                .filter(other -> other.folder().equals(start.folder()))
                .toList();
        List<SourceFile> none = List.of();
        List<String> errors = new ArrayList<>();
        // Given no other file, javac finds what it needs by itself.
        for (List<SourceFile> others : new LinkedHashSet<>(List.of(usual, isJava ? none : beside, all, none))) {
            List<Path> sources = Stream.concat(Stream.of(start), others.stream())
                    .map(SourceFile::path)
                    .sorted()
                    .toList();
            Path output = Files.createTempDirectory(root, ".build");
            try {
                return isJava ? java(start, sources, output) : gcc(start, sources, output);
            } catch (SubmissionException fault) {
                if (passedALimit) {
                    throw fault;
                }
                errors.add(Text.cause(fault));
            }
        }
        // Code that is written for a newer Java fails with an error that does not say so.
        String version = isJava ? " (" + execute(root, List.of(javac().toString(), "-version")) + ")" : "";
        throw new SubmissionException(errors.get(0) + version);
    }

    private Path javac() throws IOException {
        return Path.of(machine.tool(Language.JAVA.tool())).toRealPath();
    }

    private List<EntryPoint> java(SourceFile start, List<Path> sources, Path output) throws IOException {
        // Eclipse's list of modules names JUnit, which is not here. A program on the class path needs no such list.
        Files.deleteIfExists(start.packageRoot().resolve("module-info.java"));
        List<Path> classPath = new ArrayList<>(List.of(output));
        classPath.addAll(project.files(".*\\.jar"));
        List<String> command = new ArrayList<>(List.of(javac().toString(), "-J-XX:TieredStopAtLevel=1", "-proc:none"));
        command.addAll(List.of("-encoding", javaEncoding(), "-cp", relativePaths(root, classPath)));
        command.addAll(List.of("-sourcepath", relativePath(root, start.packageRoot())));
        command.addAll(List.of("-d", relativePath(root, output)));
        sources.stream().filter(Files::exists).forEach(source -> command.add(relativePath(root, source)));
        execute(root, command);
        // An IDE would copy resources to the classes, from beside the sources or from a folder of their own.
        classPath.add(start.packageRoot());
        classPath.addAll(project.folders().withDataNear(start.packageRoot()));
        // The java next to this javac can run what it has made. The one on the PATH may be older.
        String java = javac().resolveSibling("java").toString();
        List<EntryPoint> ways = new ArrayList<>();
        for (String name : mainClasses(start, output)) {
            ways.addAll(fromEachFolder(
                    start.path(), folder -> List.of(java, "-cp", relativePaths(folder, classPath), name)));
        }
        return ways;
    }

    /**
     * Returns the encoding to tell javac, which takes only one. If some files are not UTF-8, the others get Unicode
     * escapes, which mean the same in every encoding.
     */
    private String javaEncoding() throws IOException {
        List<SourceFile> sources = project.sources().stream()
                .filter(source -> source.language() == Language.JAVA && Files.exists(source.path()))
                .toList();
        if (sources.stream().allMatch(SourceFile::isUtf8)) {
            return "UTF-8";
        }
        for (SourceFile source : sources.stream().filter(SourceFile::isUtf8).toList()) {
            StringBuilder escaped = new StringBuilder();
            for (char letter : Files.readString(source.path()).toCharArray()) {
                escaped.append(letter < 128 ? letter : "\\u" + HexFormat.of().toHexDigits(letter));
            }
            Files.writeString(source.path(), escaped);
        }
        for (SourceFile source : sources) {
            // Five bytes mean nothing in Windows-1252, but are common in Chinese and Japanese comments.
            if (Files.readString(source.path(), ISO_8859_1).matches("(?s).*[\\x81\\x8d\\x8f\\x90\\x9d].*")) {
                return ISO_8859_1.name();
            }
        }
        return "windows-1252";
    }

    /** Names the classes from a source that have a main. A class that is named after the source comes first. */
    private static List<String> mainClasses(SourceFile start, Path output) throws IOException {
        String usual = start.javaPackage() + start.stem();
        String sourceName = start.stem() + ".java";
        List<String> names = new ArrayList<>();
        for (Path file : Project.filesIn(output)) {
            String bytes = Files.readString(file, ISO_8859_1);
            String name = dottedName(output, file);
            if (bytes.contains(MAIN_IN_A_CLASS) && bytes.contains((char) sourceName.length() + sourceName)) {
                names.add(name.equals(usual) ? 0 : names.size(), name);
            }
        }
        return names.isEmpty() ? List.of(usual) : names;
    }

    private List<EntryPoint> gcc(SourceFile start, List<Path> sources, Path output) throws IOException {
        Path home = start.folder();
        Path program = output.resolve("program.exe");
        List<String> command = new ArrayList<>(List.of(
                machine.tool(start.language().tool()),
                "-O2",
                start.language() == Language.C ? "-std=gnu17" : "-std=gnu++20",
                "-o",
                relativePath(home, program)));
        // Of two headers with one name, the compiler takes the first, so the nearest folders come first.
        project.files(".*\\.h(pp|h)?").stream()
                .map(header -> Objects.requireNonNull(header.getParent()))
                .distinct()
                .sorted(Comparator.comparing(
                                (Path folder) -> home.relativize(folder).getNameCount())
                        .thenComparing(folder -> !folder.endsWith("include")))
                .forEach(folder -> command.add("-I" + relativePath(home, folder)));
        sources.forEach(source -> command.add(relativePath(home, source)));
        command.addAll(List.of("-lm", "-pthread"));
        execute(home, command);
        return fromEachFolder(start.path(), folder -> List.of(relativePath(folder, program)));
    }

    /** Runs a command of the build, and returns its output. */
    private String execute(Path folder, List<String> command) throws IOException {
        Job job = machine.build(command, root, folder);
        addToLog(String.join(" ", command) + "\n" + job.output().stripTrailing());
        passedALimit = job.wasKilled();
        if (job.fault().isEmpty()) {
            return job.output().strip();
        } else if (passedALimit) {
            throw new SubmissionException("the build " + job.fault().get());
        } else if (job.wasKilledFromOutside()
                || KILLED_STEP.matcher(job.errors()).find()) {
            throw new MachineException("the compiler was killed from outside, as when this computer lacks memory");
        }
        throw new SubmissionException(firstError(job).replaceFirst("^\\./", "").replaceAll("[\u2018\u2019]", "'"));
    }

    private static String firstError(Job job) {
        Matcher error = FIRST_ERROR.matcher(job.output());
        if (error.find()) {
            Matcher symbol = SYMBOL.matcher(job.output().substring(error.end()));
            return error.group() + (symbol.lookingAt() ? ": " + symbol.group(1) : "");
        }
        return job.errors()
                .lines()
                .filter(SUMMARY.asMatchPredicate().negate())
                .reduce("the build " + job.fault().orElseThrow(), (earlier, last) -> last);
    }

    /** Returns the name of a Python module or a Java class, from the path of its file. */
    private static String dottedName(Path folder, Path file) {
        return FilenameUtils.removeExtension(folder.relativize(file).toString()).replace(File.separatorChar, '.');
    }

    private static String relativePaths(Path folder, List<Path> files) {
        return files.stream().map(file -> relativePath(folder, file)).collect(Collectors.joining(File.pathSeparator));
    }

    /** Returns a relative path, valid in the sandbox too. Its "./" stops a name such as -o being read as an option. */
    private static String relativePath(Path folder, Path file) {
        return "." + File.separator + folder.relativize(file);
    }
}
