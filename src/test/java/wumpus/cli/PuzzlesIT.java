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

@DisabledOnOs(OS.WINDOWS)
class PuzzlesIT {
    @TempDir
    Path folder;

    @Test
    void marksGuardThePlayersStepsAndSurviveResumingAndClicksWalk() throws Exception {
        Map<String, String> state = Map.of("XDG_STATE_HOME", folder.toString());
        try (Pty pty = new Pty(state, Jar.command("--cave", cave(), "--level", "easy"))) {
            pty.await("x explore");
            pty.type("gdmp").await("[   PIT   ]");
            pty.type("\033").await("x explore");
            pty.type("d").await("You marked that room: pit", "You: a1");
            pty.type("\r").await("You: b1");
            pty.type("\033[<0;70;20M\033[<2;9;13M\033[<2;9;13m").await("3 |   PIT   |");
            assertThat(pty.type("q").exitCode()).isZero();
            assertThat(pty.written()).containsSubsequence("\033[?1000h", "\033[?1000l");
        }
        try (Pty pty = new Pty(state, Jar.command("resume"))) {
            pty.await("1 |  rope ", "3 |   PIT   |");
            pty.type("x").await("You pick up");
            pty.type("\033[<0;39;9M\033[<0;39;9m").await("You: d2", "? help");
            pty.type("fs").await("[x] Kill", "? help");
            pty.type("gaaaw\r").await("CLEAN WIN", "Clean streak 1");
            pty.type("\033").await("> Daily warm-up");
            pty.type("\r").await("Daily warm-up", "x explore");
        }
    }

    private String cave() throws IOException {
        return Files.writeString(folder.resolve("cave.txt"), PuzzlesTest.EASY).toString();
    }
}
