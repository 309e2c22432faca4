package wumpus.tooling.link;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** A process that we started, and the processes that it has started, also those whose parent has ended. */
final class Family {
    /** Each family has its own value for this variable, which its processes inherit. */
    static final String VARIABLE = "WUMPUS_PROCESS";

    private final Process process;
    private final Optional<String> value;
    private final Set<ProcessHandle> descendants = ConcurrentHashMap.newKeySet();

    /** {@code value} is that of the {@link #VARIABLE}, if the process was given one. */
    Family(Process process, Optional<String> value) {
        this.process = process;
        this.value = value;
    }

    /** Looks for new members, and returns all that are known. */
    List<ProcessHandle> members() {
        // Windows reuses process ids, and a process keeps the id of its dead parent. So the JDK can list unrelated
        // processes. We trust the list only if the child is still alive, and skip processes older than the child.
        List<ProcessHandle> found = process.isAlive() ? process.descendants().toList() : List.of();
        if (!found.isEmpty()) {
            Instant started = process.info().startInstant().orElse(Instant.MAX);
            List<ProcessHandle> younger = found.stream()
                    .filter(other -> other.info()
                            .startInstant()
                            .filter(start -> !start.isBefore(started))
                            .isPresent())
                    .toList();
            if (process.isAlive()) {
                descendants.addAll(younger);
            }
        }
        descendants.removeIf(old -> !old.isAlive());
        return Stream.concat(Stream.of(process.toHandle()), descendants.stream())
                .toList();
    }

    /** Kills them all now, from any thread. */
    void kill() {
        // Use handles, because Process.destroy would wait for the lock of a blocked write.
        members().forEach(ProcessHandle::destroyForcibly);
        if (Usage.IS_LINUX && value.isPresent()) {
            // A process whose parent ended before we looked is nobody's descendant, but it still has the variable.
            String entry = VARIABLE + "=" + value.get() + "\0";
            ProcessHandle.allProcesses()
                    .filter(other -> Usage.read(other, "environ").contains(entry))
                    .forEach(ProcessHandle::destroyForcibly);
        }
    }
}
