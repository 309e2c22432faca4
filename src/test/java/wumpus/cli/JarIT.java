package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What only the jar, in a process of its own, can show. */
class JarIT {
    private static final String TOUR = "examples/tour.txt";

    @Test
    void badLinesCostNothingAndRepeatNothing() throws Exception {
        String junk = "shoot n\n\nnroth\nshoot\nwest\n" + "n".repeat(20_000_000) + "\nhelp\n";
        Result result = Jar.run(junk, "-Xmx32m", "--cave", TOUR, "--debug");
        assertThat(result.out().lines().filter(line -> line.startsWith("Arrows: ")))
                .hasSize(2);
        assertThat(result.out()).contains("Debug: the Wumpus ", "outer wall", "4,096", "Left after 1 turn.");
    }

    @Test
    void aClosedOutputPipeEndsTheProgram() throws Exception {
        Process process = Jar.start("-Xmx64m", "100");
        process.getInputStream().close();
        assertThat(process.waitFor(Jar.PATIENCE_SECONDS, TimeUnit.SECONDS)).isTrue();
        assertThat(process.getErrorStream()).isEmpty();
    }

    @Test
    void helpHasAnExampleAndVersionANumber() throws Exception {
        assertThat(InProcess.run("", "--help").out()).contains("Example");
        assertThat(Jar.run("", "--version").out()).matches("wumpus \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void everyLibraryInTheJarHasANoticeThatIsNamedAfterItsPackage() throws Exception {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(Jar.PATH));
                Stream<Path> files = Files.walk(jar.getPath("/"))) {
            List<Path> classes = files.filter(file -> file.toString().endsWith(".class") && !file.startsWith("/wumpus"))
                    .toList();
            assertThat(classes).isNotEmpty();
            for (Path folder : classes.stream().map(Path::getParent).distinct().toList()) {
                Optional<Path> notice = Stream.iterate(folder, Objects::nonNull, Path::getParent)
                        .map(name -> jar.getPath(
                                "/META-INF/licenses",
                                name.toString().substring(1).replace('/', '.') + ".txt"))
                        .filter(Files::exists)
                        .findFirst();
                assertThat(notice).as("the notice for " + folder).isPresent();
                assertThat(Files.readString(notice.get()))
                        .contains("Copyright")
                        .containsAnyOf("Apache-2.0.txt", "\"AS IS\"");
            }
            assertThat(Files.readString(jar.getPath("/META-INF/licenses/Apache-2.0.txt")))
                    .contains("END OF TERMS");
        }
    }
}
