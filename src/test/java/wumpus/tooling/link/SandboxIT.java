package wumpus.tooling.link;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import wumpus.transport.Link;

/** The sandbox with tools as version managers install them. */
@EnabledOnOs(OS.LINUX)
@Timeout(60)
class SandboxIT {
    private static final Duration LONG = Duration.ofSeconds(20);

    @TempDir
    Path folder;

    private final Tools system = new Tools(System.getenv());
    private final Workspace workspace = new Workspace(Map.of());

    @BeforeEach
    void needBubblewrap() {
        assumeTrue(system.find("bwrap").isPresent() || Boolean.getBoolean("wumpus.skipNothing"));
    }

    @AfterEach
    void deleteTheWorkspace() {
        workspace.close();
    }

    @Test
    void aToolRunsWhoseLinkLeadsThroughALinkedFolder() throws IOException {
        script("python-3.12.4/bin/python3.12", "echo found");
        link("python-3.12", "python-3.12.4");
        link("venv/bin/python", folder + "/python-3.12/bin/python3.12");
        Path python = link("venv/bin/python3", "python");
        assertThat(Job.run(sandboxed(system, python, python.toString())).output())
                .isEqualTo("found\n");
    }

    @Test
    void aJavacThatIsALinkToALauncherLeadsToItsJdk() throws IOException {
        Path jdk = Path.of(System.getProperty("java.home"), "bin");
        script("manager/bin/manager", "exec '" + jdk + "'/\"${0##*/}\" \"$@\"");
        link("shims/javac", "../manager/bin/manager");
        assertThat(new Tools(Map.of("PATH", folder + "/shims")).find("javac")).contains(jdk.resolve("javac"));
    }

    @Test
    void aProcessThatBubblewrapLeavesBehindIsKilled() throws Exception {
        // A real bwrap does this only if Ctrl-C comes at the moment when it starts.
        Path bwrap = script("bin/bwrap", "echo 32768");
        Launch launch = sandboxed(new Tools(Map.of("PATH", folder + "/bin")), bwrap, "true");
        script("bin/bwrap", "(tail -f /dev/null & echo $!); exec cat");
        ProcessHandle orphan;
        try (Link link = ProcessLink.start(launch, piece -> {})) {
            String id = link.receive(List.of("\n"), LONG).strip();
            orphan = ProcessHandle.of(Long.parseLong(id)).orElseThrow();
        }
        assertThat(orphan.onExit()).succeedsWithin(LONG);
    }

    private Launch sandboxed(Tools finder, Path tool, String command) throws IOException {
        Sandbox sandbox = new Sandbox(finder, List.of(tool), List.of(), workspace, "");
        return Launch.of(List.of(command), LONG)
                .inside(Optional.of(new Sandbox.View(sandbox, workspace.newFolder(), Sandbox.Access.READ)));
    }

    private Path script(String name, String text) throws IOException {
        Path file = Files.writeString(withFolder(name), "#!/bin/sh\n" + text + "\n");
        assertThat(file.toFile().setExecutable(true)).isTrue();
        return file;
    }

    private Path link(String name, String target) throws IOException {
        return Files.createSymbolicLink(withFolder(name), Path.of(target));
    }

    private Path withFolder(String name) throws IOException {
        Files.createDirectories(folder.resolve(name).resolveSibling(""));
        return folder.resolve(name);
    }
}
