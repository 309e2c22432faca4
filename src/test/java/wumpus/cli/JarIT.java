package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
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
}
