package wumpus.tooling.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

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
                return isPython
                        ? realPython(file.getAbsolutePath())
                        : Optional.of(file.toPath().toAbsolutePath());
            }
        }
        return Optional.empty();
    }

    /**
     * What is on the PATH is often a script that chooses a Python, as with pyenv, or a stub that offers to install one.
     */
    private static Optional<Path> realPython(String launcher) {
        Job job;
        try {
            job = Job.run(Launch.of(
                    List.of(launcher, "-I", "-X", "utf8", "-c", "import sys; print('path=' + sys.executable)"),
                    TIME_TO_ANSWER));
        } catch (IOException missing) {
            return Optional.empty();
        }
        // The launcher may print warnings too.
        return job.output()
                .lines()
                .filter(line -> line.startsWith("path="))
                .findFirst()
                .map(line -> Path.of(line.substring("path=".length())));
    }

    /** Finds what a command of the user's own may need: its program, if that is on the PATH, and the usual languages. */
    public List<Path> forCommand(List<String> command) {
        List<Path> found = new ArrayList<>();
        for (String name : List.of(command.get(0), "python3", "java")) {
            if (!name.contains("/")) {
                find(name).ifPresent(found::add);
            }
        }
        return found;
    }
}
