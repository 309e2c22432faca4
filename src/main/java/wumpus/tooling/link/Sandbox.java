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
 * Makes the words that run a command in bubblewrap. The command sees the system's programs, its language and its own
 * folder. It has no network, sees no other process, and gets none of our environment.
 */
public final class Sandbox {
    private static final String WORK = "/work";
    private static final String RELAY = "/relay";
    private static final String GAMES = "/usr/games";
    private static final String SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64";
    private static final String SETTINGS = "{alternatives,crypto-policies,java*,ld.so.*,python*}";

    /** The parts of the folder that a language is installed in. The rest of it may be the teacher's own. */
    private static final List<String> LANGUAGE_PARTS =
            List.of("bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg");

    private static final String JAVA_OPTIONS = "-Xmx" + Limits.JAVA_HEAP_MEGABYTES + "m";

    /** What Java says of those options each time that it starts. It is not the program's own output. */
    static final String JAVA_NOTICE = "Picked up JAVA_TOOL_OPTIONS: " + JAVA_OPTIONS + "\n";

    /** A process sees this folder only once the sandbox is built around it. */
    private static final String READY = "/sandbox";

    /** What a command may do with the folder of the work. */
    public enum Access {
        READ,
        WRITE,
        /** It gets a fresh copy each time, so that it can keep nothing. */
        COPY
    }

    /** The sandbox with one folder of work in it. */
    public record View(Sandbox sandbox, Path work, Access access) {
        List<String> words(Launch launch, Optional<Path> relay) {
            List<String> words = new ArrayList<>(sandbox.common);
            new TreeMap<>(launch.variables()).forEach((name, value) -> words.addAll(List.of("--setenv", name, value)));
            if (relay.isPresent()) {
                words.addAll(List.of("--ro-bind", relay.get().toString(), RELAY));
                // A program may ask for the real wump by its path.
                words.addAll(
                        new File(GAMES).isDirectory()
                                ? List.of("--ro-bind", relay.get().toString(), GAMES)
                                : List.of());
            }
            words.addAll(
                    switch (access) {
                        case READ -> List.of("--ro-bind", work.toString(), WORK);
                        case WRITE -> List.of("--bind", work.toString(), WORK);
                        case COPY -> List.of("--ro-bind", work.toString(), "/original", "--tmpfs", WORK);
                    });
            String start = WORK + "/" + work.relativize(launch.folder().orElse(work));
            words.addAll(List.of("--remount-ro", "/", "--chdir", WORK, "--", "sh", "-c", script(), start));
            words.addAll(launch.command());
            return words;
        }

        /**
         * We check the {@link Limits} ten times a second. For the moments between, the system gets wider limits on a
         * file and on processes, and is told to kill this program first if memory runs out.
         */
        private String script() {
            int megabytes = access == Access.WRITE ? Limits.BUILD_MEGABYTES + 1 : 4 * Limits.FILE_MEGABYTES;
            int processes = 2 * Limits.THREADS;
            return "{ ulimit -c 0; ulimit -f " + megabytes * 2_048 + "; ulimit -u " + processes + " || ulimit -p "
                    + processes
                    + "; echo 1000 > /proc/self/oom_score_adj; } 2> /dev/null; "
                    + (access == Access.COPY ? "cp -Rp /original/. . && " : "")
                    + "cd \"$0\" && exec \"$@\"";
        }

        /** Returns the size of the files that the processes of this sandbox hold in its temporary folders. */
        long temporaryBytes(List<ProcessHandle> processes) {
            for (ProcessHandle process : processes) {
                String root = "/proc/" + process.pid() + "/root";
                if (new File(root + READY).exists()) {
                    return used(root + "/tmp") + used(root + "/dev") + (access == Access.COPY ? used(root + WORK) : 0);
                }
            }
            return 0;
        }

        /** Both sizes are 0 once the process has ended. In this order, that cannot look like a full folder. */
        private static long used(String folder) {
            long free = new File(folder).getFreeSpace();
            return new File(folder).getTotalSpace() - free;
        }
    }

    private final List<String> common = new ArrayList<>();

    /**
     * Makes a sandbox, and tries it. If it cannot run here, the exception says why, and ends with {@code advice}.
     *
     * @param tools the compilers and interpreters that can be used in it
     * @param command a command of the user's own, or none. Each file that it names in full is shown too.
     */
    public Sandbox(Tools finder, Collection<Path> tools, List<String> command, Workspace workspace, String advice)
            throws IOException {
        Path bubblewrap = finder.find("bwrap")
                .orElseThrow(() -> new MachineException(
                        "the sandbox needs bubblewrap (bwrap), a Linux program that is not installed here. " + advice));
        // The command could read the environment of bubblewrap itself, so that starts with none.
        common.addAll(List.of("/usr/bin/env", "-i", bubblewrap.toString()));
        add("--unshare-all --new-session --die-with-parent --cap-drop ALL --proc /proc --dev /dev --tmpfs /tmp");
        Set<String> shown = new LinkedHashSet<>(List.of(SYSTEM.split(" ", -1)));
        try (DirectoryStream<Path> settings = Files.newDirectoryStream(Path.of("/etc"), SETTINGS)) {
            settings.forEach(path -> shown.add(path.toString()));
        }
        Set<String> path = new LinkedHashSet<>(List.of(RELAY));
        for (Path tool : tools) {
            if (!tool.startsWith("/usr/bin") && !tool.startsWith("/bin")) {
                path.add(String.valueOf(tool.getParent()));
            }
            shown.addAll(installationOf(tool));
            shown.addAll(installationOf(tool.toRealPath()));
        }
        command.stream()
                .filter(word -> word.startsWith("/") && new File(word).isFile() && !word.matches("/(usr|bin)/.*"))
                .forEach(shown::add);
        path.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
        shown.forEach(folder -> common.addAll(List.of("--ro-bind-try", folder, folder)));
        common.addAll(List.of("--setenv", "PATH", String.join(":", path)));
        add("--setenv HOME /tmp --setenv LANG C.UTF-8 --setenv USER student --setenv LOGNAME student");
        add("--setenv JAVA_TOOL_OPTIONS " + JAVA_OPTIONS + " --dir " + READY);
        Path folder = workspace.newFolder();
        common.addAll(List.of("--ro-bind", listOfUsers(folder).toString(), "/etc/passwd"));
        Job job = Job.run(Launch.of(List.of("true"), Tools.TIME_TO_ANSWER)
                .inside(Optional.of(new View(this, folder, Access.READ))));
        if (job.fault().isPresent()) {
            throw new MachineException("the sandbox cannot run here: it "
                    + job.fault().get() + ", saying " + job.output().strip()
                    + "\n" + whyForbidden() + "\n"
                    + advice);
        }
    }

    private static String whyForbidden() throws IOException {
        Path setting = Path.of("/proc/sys/kernel/apparmor_restrict_unprivileged_userns");
        return Files.isReadable(setting) && Files.readAllLines(setting).contains("1")
                ? "AppArmor forbids it here, until you load the profile bwrap-userns-restrict: see docs/teaching.md."
                : "It needs user namespaces, which WSL 1 lacks, and Docker forbids by default.";
    }

    /** Returns a file that names one user. Some libraries fail if they cannot look their user up. */
    private static Path listOfUsers(Path folder) throws IOException {
        return Files.writeString(
                folder.resolve("passwd"),
                "student:x:" + Files.getAttribute(folder, "unix:uid") + ":" + Files.getAttribute(folder, "unix:gid")
                        + "::/tmp:/bin/sh\n");
    }

    private void add(String words) {
        common.addAll(List.of(words.split(" ", -1)));
    }

    private static List<String> installationOf(Path tool) {
        Path folder = Objects.requireNonNull(tool.getParent());
        if (tool.startsWith("/usr") || tool.startsWith("/bin")) {
            return List.of();
        }
        return folder.endsWith("bin")
                ? LANGUAGE_PARTS.stream()
                        .map(part -> folder.resolveSibling(part).toString())
                        .toList()
                : List.of(tool.toString());
    }
}
