package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.file.PathUtils;
import picocli.AutoComplete;

/**
 * Builds the archive that needs no Java, for the system and with the JDK that it runs on. The profile {@code dist} runs
 * it, with the version as its argument. docs/install.md describes the result.
 */
public final class DistBuilder {
    private static final boolean ON_WINDOWS = File.separatorChar == '\\';
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");
    private static final Path WORK = Path.of("target", "dist").toAbsolutePath();

    /** JLine needs logging, and takes signals through jdk.unsupported. */
    private static final String MODULES = "java.base,java.logging,jdk.management,jdk.unsupported";

    /** A cache fits only while the jar has the same time, and a zip keeps only even seconds. */
    private static final FileTime JAR_TIME = FileTime.fromMillis(System.currentTimeMillis() / 2_000 * 2_000);

    private final Path home;
    private final Path launcher;

    private DistBuilder(Path home) {
        this.home = home;
        launcher = home.resolve(ON_WINDOWS ? "bin/wumpus.cmd" : "bin/wumpus");
    }

    public static void main(String[] args) throws Exception {
        String system = System.getProperty("os.name")
                .replaceFirst("^Mac.*", "macos")
                .replaceFirst(" .*", "")
                .toLowerCase(Locale.ROOT);
        String name = "wumpus-" + args[0] + "-" + system + "-" + System.getProperty("os.arch");
        FileUtils.deleteDirectory(WORK.toFile());
        Files.createDirectories(WORK);
        DistBuilder builder = new DistBuilder(WORK.resolve(name));
        builder.addProgram();
        builder.addTexts();
        builder.addStartUpCache();
        String archive = "target/" + name + (ON_WINDOWS ? ".zip" : ".tar.gz");
        if (ON_WINDOWS) {
            run(JDK.resolve("jar"), "--create", "--no-manifest", "--file", archive, "-C", WORK, name);
        } else {
            run("tar", "-czf", archive, "-C", WORK, name);
        }
        System.out.println("Built " + archive);
    }

    private void addProgram() throws Exception {
        run(
                JDK.resolve("jlink"),
                "--add-modules",
                MODULES,
                "--strip-java-debug-attributes",
                "--no-header-files",
                "--no-man-pages",
                "--output",
                home.resolve("runtime"));
        Path jar = Files.createDirectory(home.resolve("lib")).resolve("wumpus.jar");
        ClassFormat.updatePicocliIn(Files.copy(Path.of(Jar.PATH), jar));
        Files.setLastModifiedTime(jar, JAR_TIME);
        Files.createDirectory(launcher.getParent());
        Files.copy(Path.of("src/dist").resolve(launcher.getFileName()), launcher)
                .toFile()
                .setExecutable(true, false);
    }

    private void addTexts() throws IOException {
        FileUtils.copyDirectory(
                new File("src/main/resources/META-INF/licenses"),
                home.resolve("licenses").toFile());
        for (String folder : List.of("docs", "examples")) {
            PathUtils.copyDirectory(Path.of(folder), home.resolve(folder));
        }
        Files.copy(Path.of("README.md"), home.resolve("README.md"));
        Files.writeString(home.resolve("completion.bash"), AutoComplete.bash("wumpus", Main.commands("--help")));
    }

    /**
     * From JDK 25 on, the cache holds all the classes of a game. An older one can be moved only if it holds the JDK's
     * alone.
     */
    private void addStartUpCache() throws Exception {
        Path java = home.resolve("runtime/bin/java");
        if (Runtime.version().feature() >= 25) {
            // What Java learns of a short game would make it optimise bench badly, so the cache does not keep that.
            rehearse("-XX:+UnlockDiagnosticVMOptions -XX:-AOTRecordTraining \"-XX:AOTCacheOutput="
                    + home.resolve("lib/start.aot") + '"');
        } else {
            Path classes = WORK.resolve("classes.txt");
            run(java, "-Xshare:dump", "-Xlog:disable");
            rehearse("\"-XX:DumpLoadedClassList=" + classes + '"');
            run(java, "-Xshare:dump", "-Xlog:disable", "-XX:SharedClassListFile=" + classes);
        }
    }

    /** Plays a little, so that Java sees which classes a game needs. */
    private void rehearse(String options) throws Exception {
        Map<String, String> environment = Map.of(
                "JAVA_TOOL_OPTIONS",
                options,
                "XDG_STATE_HOME",
                WORK.resolve("state").toString());
        List<String> command = List.of(launcher.toString(), "daily", "2027-01-09", "--level", "expert");
        if (ON_WINDOWS) {
            // A build has no console to play in there, so it plays in line mode.
            ProcessBuilder game = new ProcessBuilder(command);
            game.environment().putAll(environment);
            finish(game.redirectInput(Files.writeString(WORK.resolve("input.txt"), "explore\nwhy\n")
                    .toFile()));
            return;
        }
        try (Pty pty = new Pty(environment, command)) {
            pty.awaitWritten(" help");
            pty.type("h").await("Look");
            assertThat(pty.type("q").exitCode()).as(pty.written()).isZero();
        }
    }

    private static void run(Object... words) throws Exception {
        finish(new ProcessBuilder(Stream.of(words).map(Object::toString).toList()));
    }

    private static void finish(ProcessBuilder command) throws Exception {
        File log = WORK.resolve("last-command.log").toFile();
        Process process = command.redirectErrorStream(true).redirectOutput(log).start();
        if (!process.waitFor(10, TimeUnit.MINUTES) || process.exitValue() != 0) {
            process.destroyForcibly();
            throw new IOException(command.command().get(0) + " failed; see " + log);
        }
    }
}
