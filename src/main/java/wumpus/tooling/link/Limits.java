package wumpus.tooling.link;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** The limits on a program in the {@link Sandbox}. They apply to all its processes together. */
public final class Limits {
    /** For the folder of a build, which is on the real disk. */
    public static final int BUILD_MEGABYTES = 150;

    /** For a program's temporary folders, which are in memory. */
    static final int FILE_MEGABYTES = 500;

    static final int MEMORY_MEGABYTES = 2_048;

    /** Java collects garbage only when its heap is nearly full, so the heap must be below the memory limit. */
    static final int JAVA_HEAP_MEGABYTES = 1_536;

    static final int THREADS = 500;

    static final int STACK_MEGABYTES = 32;

    /** A shell command. It sets only the soft limit, because compilers and some programs raise their own. */
    static final String SET_STACK = "ulimit -S -s " + STACK_MEGABYTES * 1_024 + " 2> /dev/null";

    /** Even an empty file takes about this much of a disk. */
    private static final int BYTES_FOR_A_FILE = 4_096;

    private Limits() {}

    /** Names the limit that some processes have exceeded, if any, such as "500 MB of files". */
    static Optional<String> exceededBy(List<ProcessHandle> processes, Usage usage, Sandbox.View view) {
        long memory = MEMORY_MEGABYTES * FileUtils.ONE_MB;
        if (usage.threads() > THREADS) {
            return Optional.of(THREADS + " processes and threads");
        } else if (usage.memory() > memory
                && processes.stream().mapToLong(Usage::exactMemory).sum() > memory) {
            return Optional.of(MEMORY_MEGABYTES + " MB of memory");
        } else if (view.temporaryBytes(processes) > FILE_MEGABYTES * FileUtils.ONE_MB) {
            return Optional.of(FILE_MEGABYTES + " MB of files");
        } else if (view.access() == Sandbox.Access.WRITE
                && sizeOf(view.folder()) > BUILD_MEGABYTES * FileUtils.ONE_MB) {
            return Optional.of(BUILD_MEGABYTES + " MB of files in the submission's folder");
        }
        return Optional.empty();
    }

    /** A build may delete a file while we look, so what cannot be read counts as empty. */
    private static long sizeOf(Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return Files.isSymbolicLink(path) ? 0 : path.toFile().length();
        }
        long bytes = 0;
        for (File file : Objects.requireNonNullElse(path.toFile().listFiles(), new File[0])) {
            bytes += BYTES_FOR_A_FILE + sizeOf(file.toPath());
        }
        return bytes;
    }
}
