package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Unpacks the archive of the profile {@code dist} in a path with spaces, and runs it through a link, with no Java on
 * the PATH.
 */
@EnabledIfSystemProperty(named = "wumpus.dist", matches = "true", disabledReason = "needs -Pdist")
@DisabledOnOs(OS.WINDOWS)
class DistIT {
    @TempDir
    static Path folder;

    private static Path archive;
    private static Path home;
    private static Map<String, String> environment;

    @BeforeAll
    static void unpack() throws Exception {
        try (DirectoryStream<Path> found = Files.newDirectoryStream(Path.of("target"), "wumpus-*.tar.gz")) {
            archive = found.iterator().next();
        }
        Path place = Files.createDirectory(folder.resolve("my games"));
        assertThat(Jar.finish(new ProcessBuilder("tar", "-xf", archive.toString(), "-C", place.toString()).start(), "")
                        .exit())
                .isZero();
        home = place.resolve(archive.getFileName().toString().replace(".tar.gz", ""));
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Files.createSymbolicLink(bin.resolve("wumpus"), home.resolve("bin/wumpus"));
        Files.createSymbolicLink(bin.resolve("readlink"), Path.of("/usr/bin/readlink"));
        environment = Map.of("PATH", bin.toString(), "JAVA_HOME", "/none");
    }

    @Test
    void itIsSmallAndCarriesTheNotices() throws IOException {
        assertThat(Files.size(archive)).isLessThan(50_000_000);
        assertThat(home.resolve("licenses").toFile().list())
                .containsExactlyInAnyOrder(new File("src/main/resources/META-INF/licenses").list());
        assertThat(home.resolve("runtime/legal/java.base")).isNotEmptyDirectory();
    }

    @Test
    void itPlaysOnTheFullScreenAndPrintsItsOwnName() throws Exception {
        try (Pty pty = new Pty(environment, List.of("/bin/sh", "-c", "wumpus 6 --seed 1"))) {
            pty.await("? help");
            pty.resize(30, 10);
            pty.await("too small");
            assertThat(pty.type("q").exitCode()).isZero();
            assertThat(pty.written()).startsWith("\033[").contains("Same cave: wumpus 6 --seed 1");
        }
    }

    @Test
    void itBenchesAsTheJarDoesAndItsHelpSaysWumpus() throws Exception {
        assertThat(run("wumpus bench --games 50 --csv"))
                .isEqualTo(InProcess.run("", "bench", "--games", "50", "--csv"));
        assertThat(run("wumpus bsd hunt --help").out()).contains("Example: wumpus bsd hunt");
    }

    @Test
    void itStartsWithACollectorOfTheUsersChoice() throws Exception {
        assertThat(run("JAVA_TOOL_OPTIONS=-XX:+UseParallelGC wumpus --version").out())
                .matches("wumpus \\d+\\.\\d+\\.\\d+\\R");
    }

    @Test
    void aCacheThatDoesNotFitPrintsNothing() throws Exception {
        Files.setLastModifiedTime(home.resolve("lib/wumpus.jar"), FileTime.fromMillis(0));

        assertThat(run("wumpus --version")).isEqualTo(Jar.run("", "--version"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"bash --norc", "zsh -f"})
    void tabCompletesACommand(String shell) throws Exception {
        Jar.need(shell.replaceFirst(" .*", ""));
        try (Pty pty = new Pty(Map.of("HOME", folder.toString()), List.of("/bin/sh", "-c", "exec " + shell))) {
            pty.type("source '" + home.resolve("completion.bash") + "'; echo $((6 * 7)) ready\n")
                    .await("42 ready");
            pty.type("wumpus dai\t").await("wumpus daily");
        }
    }

    private static Result run(String command) throws Exception {
        ProcessBuilder builder = new ProcessBuilder("/bin/sh", "-c", command);
        builder.environment().putAll(environment);
        return Jar.finish(builder.start(), "");
    }
}
