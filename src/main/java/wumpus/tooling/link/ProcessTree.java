package wumpus.tooling.link;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A process that we started, and its descendants, including those whose parent has ended. */
final class ProcessTree {
    /** Each tree has its own id in this environment variable, which its processes inherit. */
    static final String VARIABLE = "WUMPUS_PROCESS";

    private final ProcessHandle root;
    private final String id;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    ProcessTree(ProcessHandle root, String id) {
        this.root = root;
        this.id = id;
    }

    /** Looks for new descendants, and returns all known processes. */
    List<ProcessHandle> members() {
        try {
            // Windows reuses process ids, so the JDK can list unrelated processes. We trust the list only if the root
            // is still alive afterwards, and skip processes that are older than the root.
            List<ProcessHandle> found = root.isAlive() ? root.descendants().toList() : List.of();
            if (!found.isEmpty() && root.isAlive()) {
                Instant started = root.info().startInstant().orElse(Instant.MAX);
                found.stream()
                        .filter(other ->
                                !other.info().startInstant().orElse(Instant.MIN).isBefore(started))
                        .forEach(descendants::add);
            }
        } catch (RuntimeException skipped) {
            // On macOS, descendants() and info() sometimes throw (JDK-8339487, JDK-8276651).
        }
        descendants.removeIf(old -> !old.isAlive());
        return Stream.concat(Stream.of(root), descendants.stream()).toList();
    }

    /** Any thread may call this. Unlike Process.destroy, it does not wait for a blocked write. */
    void kill() {
        members().forEach(ProcessHandle::destroyForcibly);
        if (Usage.IS_LINUX) {
            // A process whose parent has died is found only by its variable. Killing bwrap as it starts leaves one.
            ProcessHandle.allProcesses()
                    .filter(other -> Usage.read(Usage.folder(other), "environ").contains(VARIABLE + "=" + id + "\0"))
                    .forEach(ProcessHandle::destroyForcibly);
        }
    }
}
