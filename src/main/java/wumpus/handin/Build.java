package wumpus.handin;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import wumpus.link.Job;
import wumpus.link.Program;
import wumpus.link.Sandbox;
import wumpus.link.Tools;
import wumpus.text.Text;

/** Builds one student's program, and gives the command that runs it. */
final class Build {
    private static final Duration TIME_LIMIT = Duration.ofSeconds(30);
    private static final String OUTPUT = ".build";
    private static final Pattern FIRST_ERROR =
            Pattern.compile("(?m)undefined reference.*|multiple definition of [^;\\n]*|^.*(?:\\berror:|\\*\\*\\*).*");

    private final Project project;
    private final Path root;
    private final Tools tools;
    private final Optional<Sandbox> sandbox;
    private final Path log;

    /** Each command, and all that it says, is added to the file {@code log}. */
    Build(Project project, Tools tools, Optional<Sandbox> sandbox, Path log) {
        this.project = project;
        root = project.root();
        this.tools = tools;
        this.sandbox = sandbox;
        this.log = log;
    }

    /** Builds, and returns the way to run the program with a time limit for each reply. */
    Program.Launch run(Duration timeout) throws IOException {
        Files.createDirectory(root.resolve(OUTPUT));
        Optional<Path> folder = project.makeFolder();
        if (folder.isPresent()) {
            // -B makes everything again, as compiled files that she handed in may be for another system.
            execute(folder.get(), List.of(tool("make"), "-B"));
            Optional<Path> made = project.madeProgram();
            if (made.isPresent()) {
                return launch(folder.get(), List.of(from(folder.get(), made.get())), timeout);
            }
        }
        SourceFile start = project.start();
        return switch (start.language()) {
            case PYTHON -> python(start, timeout);
            case JAVA -> launch(homeOf(start), java(start), timeout);
            case C, CPP -> launch(homeOf(start), compiled(start), timeout);
        };
    }

    /** A file that imports from its own package must be run as a module, from the folder above. */
    private Program.Launch python(SourceFile start, Duration timeout) throws IOException {
        String folder = String.valueOf(start.folder().getFileName());
        boolean isModule = !start.folder().equals(root)
                && !Files.exists(start.folder().resolve(folder + ".py"))
                && start.importsOwnPackage();
        String python = tool(Language.PYTHON.tool());
        return isModule
                ? launch(
                        Objects.requireNonNull(start.folder().getParent()),
                        List.of(python, "-m", folder + "." + start.stem()),
                        timeout)
                : launch(start.folder(), List.of(python, from(start.folder(), start.path())), timeout);
    }

    private List<String> java(SourceFile start) throws IOException {
        Path home = homeOf(start);
        String classes = from(home, root.resolve(OUTPUT));
        String classPath = Stream.concat(
                        Stream.of(classes), project.files(".*\\.jar").stream().map(jar -> from(home, jar)))
                .collect(Collectors.joining(File.pathSeparator));
        Path javac = Path.of(tool("javac")).toRealPath();
        List<String> command = new ArrayList<>(List.of(
                javac.toString(),
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-cp",
                classPath,
                "-sourcepath",
                from(home, start.packageRoot()),
                "-d",
                classes));
        project.compiledWith(start).forEach(source -> command.add(from(home, source)));
        execute(home, command);
        // The java next to this javac can run what it has made. The one on the PATH may be older.
        return List.of(javac.resolveSibling("java").toString(), "-cp", classPath, start.javaPackage() + start.stem());
    }

    private List<String> compiled(SourceFile start) throws IOException {
        Path home = homeOf(start);
        String program = from(home, root.resolve(OUTPUT).resolve("program.exe"));
        List<String> command = new ArrayList<>(List.of(
                tool(start.language().tool()),
                "-O2",
                start.language() == Language.C ? "-std=gnu17" : "-std=gnu++20",
                "-o",
                program));
        project.files(".*\\.h(pp|h)?").stream()
                .map(header -> "-I" + from(home, Objects.requireNonNull(header.getParent())))
                .distinct()
                .forEach(command::add);
        project.compiledWith(start).forEach(source -> command.add(from(home, source)));
        command.addAll(List.of("-lm", "-pthread"));
        execute(home, command);
        return List.of(program);
    }

    /** Returns where a compiled program runs, and finds its data files: above src, or else beside its source. */
    private Path homeOf(SourceFile start) {
        Path home = root;
        for (Path name : root.relativize(start.folder())) {
            if (name.toString().equals("src")) {
                break;
            }
            home = home.resolve(name);
        }
        return home;
    }

    private void execute(Path folder, List<String> command) throws IOException {
        Job job = Job.run(new Program.Launch(
                command,
                Optional.of(folder),
                TIME_LIMIT,
                sandbox.map(box -> box.writing(root, folder)).orElse(List.of())));
        addToLog(Text.printable(String.join(" ", command)) + "\n" + job.output());
        if (job.fault().isPresent()) {
            Matcher error = FIRST_ERROR.matcher(job.output());
            throw new WorkException("the build failed: "
                    + (error.find()
                            ? error.group().replaceFirst("^\\./", "").replaceAll("[\u2018\u2019]", "'")
                            : "it " + job.fault().get()));
        }
    }

    private void addToLog(String text) throws IOException {
        Files.writeString(log, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private Program.Launch launch(Path folder, List<String> command, Duration timeout) throws IOException {
        addToLog("The program is run with: " + Text.printable(String.join(" ", command)) + "\n");
        return new Program.Launch(
                command,
                Optional.of(folder),
                timeout,
                sandbox.map(box -> box.copying(root, folder)).orElse(List.of()));
    }

    /** {@link Classroom} has checked that the tool is installed. */
    private String tool(String name) throws IOException {
        return tools.find(name).orElseThrow().toString();
    }

    /** Returns a path that also holds in the sandbox. Its dot keeps a name such as -o from being read as an option. */
    private static String from(Path folder, Path file) {
        return "." + File.separator + folder.relativize(file);
    }
}
