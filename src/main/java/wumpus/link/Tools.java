package wumpus.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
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

    public Optional<Path> find(String name) throws IOException {
        for (String folder : folders) {
            File file = new File(folder, File.separatorChar == '\\' ? name + ".exe" : name);
            if (!folder.isEmpty() && file.isFile() && file.canExecute()) {
                return name.startsWith("py")
                        ? realPython(file)
                        : Optional.of(file.toPath().toAbsolutePath());
            }
        }
        return Optional.empty();
    }

    /**
     * What is on the PATH is often a script that chooses a Python, as with pyenv, or a stub that offers to install one.
     */
    private static Optional<Path> realPython(File launcher) throws IOException {
        Job job = Job.run(Program.Launch.of(
                List.of(
                        launcher.getAbsolutePath(),
                        "-I",
                        "-X",
                        "utf8",
                        "-c",
                        "import sys; print('path=' + sys.executable)"),
                TIME_TO_ANSWER));
        // The launcher may print warnings too.
        return job.output()
                .lines()
                .filter(line -> line.startsWith("path="))
                .findFirst()
                .map(line -> Path.of(line.substring("path=".length())));
    }
}
