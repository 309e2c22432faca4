package wumpus.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Finds compilers and interpreters on the PATH. */
public final class Tools {
    static final Duration TIME_TO_ANSWER = Duration.ofSeconds(20);

    private final List<String> folders;
    private final Map<String, Optional<Path>> found = new HashMap<>();

    public Tools(Map<String, String> environment) {
        folders = List.of(environment
                .getOrDefault("PATH", environment.getOrDefault("Path", ""))
                .split(File.pathSeparator, -1));
    }

    public synchronized Optional<Path> find(String name) throws IOException {
        if (!found.containsKey(name)) {
            found.put(name, search(name));
        }
        return Objects.requireNonNull(found.get(name));
    }

    private Optional<Path> search(String name) throws IOException {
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
                List.of(launcher.getAbsolutePath(), "-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"),
                TIME_TO_ANSWER));
        return job.fault().isPresent()
                ? Optional.empty()
                : Optional.of(Path.of(job.output().strip()));
    }
}
