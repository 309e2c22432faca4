package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordsTest {
    private static final String TOUR = "examples/tour.txt";

    @TempDir
    Path folder;

    @Test
    void aRecordedGameResumesWithItsNotesAndArrowsAndLaterGamesFollowInTheFile() throws Exception {
        String file = folder.resolve("my game.txt").toString();
        String first = run("n\nwest\nhint\nshoot w\ne\n", "--cave", TOUR, "--seed", "1", "--record", file)
                .out();
        assertThat(first).contains("Left after 3 turns.", "resume '" + file + "'");
        String resumed = run("shoot n\nshoot n\nsame\nn\n", "resume", file).out();
        assertThat(resumed).contains(first.substring(first.lastIndexOf("You walk east."), first.lastIndexOf("> ")));
        String verdict = resumed.lines()
                .filter(line -> line.startsWith("Verdict: "))
                .findFirst()
                .orElseThrow();
        assertThat(run("", "review", file).out()).contains("game 1 of 2", "+-----+", verdict + "\n", "game 2 of 2");
    }

    @Test
    void recordRefusesToOverwriteAndABadRecordIsLeftUntouched() throws Exception {
        Path file = Files.writeString(folder.resolve("notes.txt"), "my notes");
        for (String command : List.of("--record", "resume", "review")) {
            Result result = run("n\n", command, file.toString());
            assertThat(result.exit()).isEqualTo(2);
            assertThat(result.err()).contains("notes.txt", command.equals("--record") ? "exists" : "line 1");
        }
        assertThat(file).hasContent("my notes");
    }

    @Test
    void pipesAndTheAiWriteNothingUnaskedSoThereIsNothingToResume() throws Exception {
        run("n\n", "--cave", TOUR);
        run("", "--auto");
        assertThat(folder).isEmptyDirectory();
        assertThat(run("", "resume").out()).startsWith("Nothing to resume");
        assertThat(run("", "review").out()).startsWith("Nothing to review");
    }

    private Result run(String input, String... arguments) {
        return InProcess.run(folder, input, arguments);
    }
}
