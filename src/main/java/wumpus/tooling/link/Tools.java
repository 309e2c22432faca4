package wumpus.tooling.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Finds compilers and interpreters on the PATH. */
public final class Tools {
    static final Duration TIME_TO_ANSWER = Duration.ofSeconds(20);

    private final List<String> folders;

    public Tools(Map<String, String> environment) {
        folders = List.of(environment
                .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                .split(File.pathSeparator, -1));
    }

    public Optional<Path> find(String name) {
        boolean isPython = name.matches("py(thon[\\d.]*)?");
        if (isPython && File.separatorChar == '\\') {
            // The installer adds only py to the PATH, and the Store's python does not look like a file. So each is run.
            return realPython(name).or(() -> realPython("py"));
        }
        for (String folder : folders) {
            File file = new File(folder, File.separatorChar == '\\' ? name + ".exe" : name);
            if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
                Path found = file.toPath().toAbsolutePath();
                return isPython
                        ? realPython(found.toString())
                        : Optional.of(name.equals("javac") ? realJavac(found) : found);
            }
        }
        return Optional.empty();
    }

    /** The python on the PATH is often a launcher that chooses a version, as with pyenv, or offers to install one. */
    private static Optional<Path> realPython(String launcher) {
        return askForPath("path=", launcher, "-I", "-X", "utf8", "-c", "import sys; print('path=' + sys.executable)");
    }

    /** A javac outside a JDK's bin folder is a launcher, as with mise. Only a launcher is run, as that is slow. */
    private static Path realJavac(Path javac) {
        if (Uncheck.get(() -> javac.toRealPath()).endsWith("bin/" + javac.getFileName())) {
            return javac;
        }
        return askForPath("java.home = ", javac.toString(), "-J-XshowSettings:properties", "-version")
                .map(home -> home.resolve("bin/" + javac.getFileName()))
                .orElse(javac);
    }

    /** Runs a launcher, and returns the path that it prints after a label. It may print other lines too. */
    private static Optional<Path> askForPath(String label, String... command) {
        try {
            String output = Job.run(Launch.of(List.of(command), TIME_TO_ANSWER)).output();
            Matcher line = Pattern.compile("(?m)^ *" + label + "(.+)").matcher(output);
            return line.find() ? Optional.of(Path.of(line.group(1))) : Optional.empty();
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    /** Finds the tools that a user's command may need: its own program if that is on the PATH, Python and Java. */
    public List<Path> forCommand(List<String> command) {
        return Stream.of(command.get(0), "python3", "java")
                .filter(name -> !name.contains("/"))
                .flatMap(name -> find(name).stream())
                .toList();
    }
}
