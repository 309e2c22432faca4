package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordsIT {
    private static final String TOUR = "examples/tour.txt";

    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aKilledGameResumesAndItsDeathIsReviewedOnTheFullScreen() throws Exception {
        try (Pty pty = terminal(folder, "--cave", TOUR)) {
            pty.await("? help");
            pty.type("wd").await("You: b2");
            assertThat(run("", "resume").out()).startsWith("Nothing to resume");
            ProcessHandle.of(pty.pid()).orElseThrow().destroyForcibly();
            pty.exitCode();
        }
        try (Pty pty = terminal(folder, "resume")) {
            pty.await("You: b2", "? help");
            pty.type("d").await("You: c2");
            pty.type("d").await("THE WUMPUS ATE YOU", "That was a needless risk", "v review");
            pty.type("v").await("Review: turn 4 of 4", "left a doubt");
            pty.type("d").await("Instead:", "is safe");
            pty.type("\033[A\033[A\033[D").await("Review: turn 2 of 4", "safe");
            pty.type("\033").await("r same cave");
            assertThat(pty.type("q").exitCode()).isZero();
        }
        assertThat(run("", "review").out()).containsPattern("\nVerdict: a needless risk.*\n$");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatCannotBeWrittenGivesAWarningAndTheGameGoesOn() throws Exception {
        try (Pty pty = terminal(Files.createFile(folder.resolve("file")), "--cave", TOUR)) {
            pty.await("? help");
            pty.type("w").await("Cannot save");
            assertThat(pty.type("d").await("You: b2", "wings flapping")).doesNotContain("Cannot save");
            assertThat(pty.type("q").await("Left after 2 turns")).doesNotContain("resume");
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aGameTakenOverFromTheAiIsSavedEvenIfThePlayerQuitsAtOnce() throws Exception {
        try (Pty pty = terminal(folder, "--cave", TOUR, "--auto")) {
            pty.await("t take over");
            pty.type("s").await("You: a2");
            pty.type("tq").await("Go on: ");
        }
        assertThat(run("", "resume").out()).contains("You walk");
    }

    private Result run(String input, String... arguments) throws Exception {
        return InProcess.run(folder, input, arguments);
    }

    private static Pty terminal(Path state, String... arguments) throws IOException {
        return new Pty(Map.of("XDG_STATE_HOME", state.toString()), Jar.command(arguments));
    }

    @ParameterizedTest
    @CsvSource({"'', no record, line 1", "'wumpus record 4\n', nonsense, line 2"})
    void aLargeFileThatIsNoRecordIsRefusedInLittleMemory(String start, String word, String line) throws Exception {
        Path file = Files.writeString(folder.resolve("large.txt"), start + word.repeat((18 << 20) / word.length()));
        Result result = Jar.run("", "-Xmx16m", "review", file.toString());
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(line);
    }
}
