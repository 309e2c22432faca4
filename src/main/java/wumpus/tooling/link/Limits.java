package wumpus.tooling.link;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The limits on a program in the {@link Sandbox}. They count for all its processes together. */
public final class Limits {
    /** For the folder of a build, which is on the real disk. */
    public static final int BUILD_MEGABYTES = 150;

    /** For a program's temporary folders, which are in memory. */
    static final int FILE_MEGABYTES = 500;

    static final int MEMORY_MEGABYTES = 2_048;

    /** Java frees memory only when its heap is nearly full. So the heap must end below the limit on memory. */
    static final int JAVA_HEAP_MEGABYTES = 1_536;

    static final int THREADS = 500;

    /** Even an empty file takes about this much of a disk. */
    private static final int BYTES_FOR_A_FILE = 4_096;

    private Limits() {}

    /** Says which limit some processes have passed, if any, in words that follow "the program". */
    static Optional<String> passedBy(List<ProcessHandle> processes, Usage usage, Sandbox.View view) {
        long memory = MEMORY_MEGABYTES * FileUtils.ONE_MB;
        if (usage.threads() > THREADS) {
            return passed(THREADS + " processes and threads");
        } else if (usage.memory() > memory && Usage.exactMemory(processes) > memory) {
            return passed(MEMORY_MEGABYTES + " MB of memory");
        } else if (view.temporaryBytes(processes) > FILE_MEGABYTES * FileUtils.ONE_MB) {
            return passed(FILE_MEGABYTES + " MB of files");
        } else if (view.access() == Sandbox.Access.WRITE && sizeOf(view.work()) > BUILD_MEGABYTES * FileUtils.ONE_MB) {
            return passed(BUILD_MEGABYTES + " MB of files in the work's folder");
        }
        return Optional.empty();
    }

    private static Optional<String> passed(String limit) {
        return Optional.of("passed the limit of " + limit);
    }

    /** A build may delete a file while we look, so what cannot be read counts as empty. */
    private static long sizeOf(Path path) {
        File[] inside = Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)
                ? path.toFile().listFiles()
                : null;
        if (inside == null) {
            return BYTES_FOR_A_FILE
                    + (Files.isSymbolicLink(path) ? 0 : path.toFile().length());
        }
        return BYTES_FOR_A_FILE
                + Stream.of(inside).mapToLong(file -> sizeOf(file.toPath())).sum();
    }
}
