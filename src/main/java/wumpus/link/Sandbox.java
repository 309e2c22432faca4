package wumpus.link;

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

/**
 * Makes the words that run a command in bubblewrap. The command sees the system's programs, its language and its own
 * folder. It has no network, sees no other process, and gets none of our environment.
 */
public final class Sandbox {
    private static final String WORK = "/work";
    private static final String RELAY = "/relay";
    private static final String SYSTEM = "/usr /bin /sbin /lib /lib32 /lib64";
    private static final String SETTINGS = "{alternatives,crypto-policies,java*,ld.so.*,python*}";

    /** The parts of the folder that a language is installed in. The rest of it may be the teacher's own. */
    private static final List<String> LANGUAGE_PARTS =
            List.of("bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg");

    private final List<String> common = new ArrayList<>();

    private Sandbox(Path bubblewrap, Collection<Path> tools) throws IOException {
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
        path.addAll(List.of("/usr/local/bin", "/usr/bin", "/bin"));
        shown.forEach(folder -> common.addAll(List.of("--ro-bind-try", folder, folder)));
        common.addAll(List.of("--setenv", "PATH", String.join(":", path)));
        add("--setenv HOME /tmp --setenv LANG C.UTF-8 --setenv USER student --setenv LOGNAME student");
        common.addAll(List.of("--ro-bind", listOfUsers().toString(), "/etc/passwd"));
    }

    /** Returns a file that names one user. Some libraries fail if they cannot look their user up. */
    private static Path listOfUsers() throws IOException {
        Path file = Files.createTempFile("wumpus-", "");
        file.toFile().deleteOnExit();
        return Files.writeString(
                file,
                "student:x:" + Files.getAttribute(file, "unix:uid") + ":" + Files.getAttribute(file, "unix:gid")
                        + "::/tmp:/bin/sh\n");
    }

    /**
     * Returns a sandbox in which some tools can be used, after trying it.
     *
     * @throws IOException that says why it cannot run here, and ends with {@code advice}
     */
    public static Sandbox with(Tools finder, Collection<Path> tools, String advice) throws IOException {
        Optional<Path> bubblewrap = finder.find("bwrap");
        if (bubblewrap.isEmpty()) {
            throw new IOException(
                    "the sandbox needs bubblewrap (bwrap), a Linux program that is not installed here. " + advice);
        }
        Sandbox sandbox = new Sandbox(bubblewrap.get(), tools);
        Job job =
                Job.run(Program.Launch.of(List.of("true"), Tools.TIME_TO_ANSWER).inside(sandbox.words(List.of(), "/")));
        if (job.fault().isPresent()) {
            throw new IOException("the sandbox cannot run here: it "
                    + job.fault().get() + ", saying " + job.output().strip()
                    + "\nUbuntu 24.04 forbids it until you load the AppArmor profile bwrap-userns-restrict, from the package apparmor-profiles.\n"
                    + advice);
        }
        return sandbox;
    }

    /** Returns the words for a command that may change a folder, such as a build. It starts in {@code inside}. */
    public List<String> writing(Path folder, Path inside) {
        return words(List.of("--bind", folder.toString(), WORK), place(folder, inside));
    }

    /** Returns the words for a command that gets a fresh copy of a folder each time, so that it can keep nothing. */
    public List<String> copying(Path folder, Path inside) {
        List<String> words =
                words(List.of("--ro-bind", folder.toAbsolutePath().toString(), "/original", "--tmpfs", WORK), WORK);
        words.addAll(List.of("sh", "-c", "cp -R /original/. . && cd \"$0\" && exec \"$@\"", place(folder, inside)));
        return words;
    }

    /** Returns the words for a command that can read the current folder. */
    public List<String> reading() {
        return words(List.of("--ro-bind", Path.of("").toAbsolutePath().toString(), WORK), WORK);
    }

    /** Returns a sandbox for a command of the user's own. It also shows each file that the command names in full. */
    public static Sandbox forCommand(Tools finder, List<String> command) throws IOException {
        List<Path> tools = new ArrayList<>(finder.find("python3").stream().toList());
        if (!command.get(0).contains("/")) {
            finder.find(command.get(0)).ifPresent(tool -> tools.add(0, tool));
        }
        Sandbox sandbox = with(finder, tools, "Leave out --sandbox to run without it.");
        for (String word : command) {
            if (word.startsWith("/") && new File(word).isFile() && !word.matches("/(usr|bin)/.*")) {
                sandbox.common.addAll(List.of("--ro-bind", word, word));
            }
        }
        return sandbox;
    }

    /** Adds a {@link Relay} to the words of a sandbox, if there are any. Its place is always first on the PATH. */
    static List<String> withRelay(List<String> sandbox, Path relay) {
        List<String> words = new ArrayList<>(sandbox);
        if (!words.isEmpty()) {
            words.addAll(words.indexOf("--remount-ro"), List.of("--ro-bind", relay.toString(), RELAY));
        }
        return words;
    }

    private List<String> words(List<String> mounts, String start) {
        List<String> words = new ArrayList<>(common);
        words.addAll(mounts);
        words.addAll(List.of("--remount-ro", "/", "--chdir", start, "--"));
        return words;
    }

    private void add(String words) {
        common.addAll(List.of(words.split(" ", -1)));
    }

    private static String place(Path folder, Path inside) {
        return WORK + "/" + folder.relativize(inside);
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
