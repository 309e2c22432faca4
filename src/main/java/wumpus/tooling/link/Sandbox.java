package wumpus.tooling.link;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Runs commands in bubblewrap. A command sees the system's programs, its language's installation and its own
 * folder. It has no network, sees no other process, and gets none of our environment.
 */
public final class Sandbox {
    private static final String WORK = "/work";
    private static final String RELAY = "/relay";
    private static final String GAMES = "/usr/games";
    private static final String SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64";
    private static final String SETTINGS = "{alternatives,crypto-policies,java*,ld.so.*,python*}";

    /** The parts of a language's installation folder that are mounted. The rest may be the teacher's own files. */
    private static final List<String> LANGUAGE_PARTS =
            List.of("bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg");

    private static final String JAVA_OPTIONS = "-Xmx" + Limits.JAVA_HEAP_MEGABYTES + "m";

    /** Java prints this line at every start. It is not the program's own output. */
    static final String JAVA_NOTICE = "Picked up JAVA_TOOL_OPTIONS: " + JAVA_OPTIONS + "\n";

    /** This folder exists only in the sandbox, so a process that sees it is already inside. */
    private static final String READY = "/sandbox";

    /** What a command may do with the submission's folder. With COPY, it gets a copy that is discarded afterwards. */
    public enum Access {
        READ,
        WRITE,
        COPY
    }

    /** The sandbox with one submission's folder in it. */
    public record View(Sandbox sandbox, Path folder, Access access) {
        ProcessBuilder builder(Launch launch, Optional<Path> relay) {
            List<String> words = new ArrayList<>(sandbox.common);
            new TreeMap<>(launch.variables()).forEach((name, value) -> words.addAll(List.of("--setenv", name, value)));
            if (relay.isPresent()) {
                words.addAll(List.of("--ro-bind", relay.get().toString(), RELAY));
                // A program may ask for the real wump by its path.
                if (new File(GAMES).isDirectory()) {
                    words.addAll(List.of("--ro-bind", relay.get().toString(), GAMES));
                }
            }
            words.addAll(
                    switch (access) {
                        case READ -> List.of("--ro-bind", folder.toString(), WORK);
                        case WRITE -> List.of("--bind", folder.toString(), WORK);
                        case COPY -> List.of("--ro-bind", folder.toString(), "/original", "--tmpfs", WORK);
                    });
            String start = WORK + "/" + folder.relativize(launch.folder().orElse(folder));
            words.addAll(List.of("--remount-ro", "/", "--chdir", WORK, "--", "sh", "-c", script(), start));
            words.addAll(launch.command());
            ProcessBuilder builder = new ProcessBuilder(words);
            // Clear bubblewrap's own environment too, because the command could read it.
            builder.environment().clear();
            return builder;
        }

        /**
         * We check the {@link Limits} ten times a second. In between, the kernel enforces higher limits on file size and
         * processes, and kills this program first if memory runs out.
         */
        private String script() {
            int megabytes = access == Access.WRITE ? Limits.BUILD_MEGABYTES + 1 : 4 * Limits.FILE_MEGABYTES;
            int processes = 2 * Limits.THREADS;
            return Limits.SET_STACK + "; { ulimit -c 0; ulimit -f " + megabytes * 2_048
                    + "; ulimit -u " + processes + " || ulimit -p " + processes
                    + "; echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null; "
                    + (access == Access.COPY ? "cp -Rp /original/. . && " : "")
                    + "cd \"$0\" && exec \"$@\"";
        }

        /** Returns the size of the files that the processes of this sandbox hold in its temporary folders. */
        long temporaryBytes(List<ProcessHandle> processes) {
            for (ProcessHandle process : processes) {
                String root = Usage.folder(process) + "/root";
                if (new File(root + READY).exists()) {
                    return used(root + "/tmp") + used(root + "/dev") + (access == Access.COPY ? used(root + WORK) : 0);
                }
            }
            return 0;
        }

        /** Both sizes are 0 once the process has ended. Reading the free space first keeps that from looking full. */
        private static long used(String path) {
            long free = new File(path).getFreeSpace();
            return new File(path).getTotalSpace() - free;
        }
    }

    private final List<String> common = new ArrayList<>();
    private final Set<String> mounts = new LinkedHashSet<>(List.of(SYSTEM.split(" ", -1)));

    /**
     * Makes a sandbox, and tests it. If it cannot run here, the exception says why, and ends with {@code advice}.
     *
     * @param tools the compilers and interpreters that can be used in it
     * @param command a command of the user's own, or none. Each file that it names by an absolute path is mounted too.
     */
    public Sandbox(Tools finder, Collection<Path> tools, List<String> command, Workspace workspace, String advice)
            throws IOException {
        Path bubblewrap = finder.find("bwrap")
                .orElseThrow(() -> new MachineException(
                        "the sandbox needs bubblewrap (bwrap), a Linux program that is not installed here. " + advice));
        common.addAll(List.of(bubblewrap.toString(), "--unsetenv", ProcessTree.VARIABLE));
        add("--unshare-all --new-session --die-with-parent --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp");
        try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), SETTINGS)) {
            settings.forEach(path -> mounts.add(path.toString()));
        }
        Set<String> path = new LinkedHashSet<>(List.of(RELAY));
        for (Path tool : tools) {
            if (!tool.startsWith("/usr/bin") && !tool.startsWith("/bin")) {
                path.add(String.valueOf(tool.getParent()));
            }
            mountInstallation(tool);
            mountInstallation(tool.toRealPath());
        }
        command.stream()
                .filter(word -> word.startsWith("/") && new File(word).isFile() && !word.matches("/(usr|bin)/.*"))
                .forEach(mounts::add);
        path.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
        mounts.forEach(folder -> common.addAll(List.of("--ro-bind-try", folder, folder)));
        common.addAll(List.of("--setenv", "PATH", String.join(":", path)));
        add("--setenv HOME /tmp --setenv LANG C.UTF-8 --setenv USER student --setenv LOGNAME student");
        add("--setenv JAVA_TOOL_OPTIONS " + JAVA_OPTIONS + " --dir " + READY);
        Path folder = workspace.newFolder();
        // Some libraries fail if they cannot look up their user.
        String ids = Files.getAttribute(folder, "unix:uid") + ":" + Files.getAttribute(folder, "unix:gid");
        Path users = Files.writeString(folder.resolve("passwd"), "student:x:" + ids + "::/tmp:/bin/sh\n");
        common.addAll(List.of("--ro-bind", users.toString(), "/etc/passwd"));
        Job job = Job.run(Launch.of(List.of("sh", "-c", "ulimit -s"), Tools.TIME_TO_ANSWER)
                .inside(Optional.of(new View(this, folder, Access.READ))));
        if (job.fault().isPresent()) {
            throw new MachineException("the sandbox cannot run here: it "
                    + job.fault().get() + ", saying "
                    + job.output().strip() + "\nIt needs user namespaces, which WSL 1 lacks, and which Docker and"
                    + " Ubuntu 24.04 forbid by default: see docs/teaching.md.\n" + advice);
        } else if (!job.output().contains(String.valueOf(Limits.STACK_MEGABYTES * 1_024))) {
            throw new MachineException("programs get a stack of " + Limits.STACK_MEGABYTES
                    + " MB, but this shell's hard limit (ulimit -H -s) is lower. Use a shell without that limit.");
        }
        ChildProcess.forwardSuspension();
    }

    private void add(String words) {
        common.addAll(List.of(words.split(" ", -1)));
    }

    /** Mounts a tool's installation. If the tool is a link, its target needs the same. */
    private void mountInstallation(Path tool) throws IOException {
        Path folder = Objects.requireNonNull(tool.getParent()).normalize();
        boolean isMounted = mounts.stream().anyMatch(folder::startsWith);
        if (!isMounted && folder.endsWith("bin")) {
            LANGUAGE_PARTS.forEach(
                    part -> mounts.add(folder.resolveSibling(part).toString()));
        } else if (!isMounted) {
            mounts.add(tool.normalize().toString());
        }
        if (Files.isSymbolicLink(tool)) {
            mountInstallation(tool.resolveSibling(Files.readSymbolicLink(tool)));
        }
    }
}
