package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesIT {
    private static final String EASY = """
            * . . .
            . G . .
            . . . W
            P P B B
            """;
    private static final String WIN = "explore\ngo 2 4\nshoot s\ngo 1 1\n";

    @TempDir
    Path folder;

    @Test
    void exploreAndGoPrintOneTurnEachAndACleanWinSaysSo() throws Exception {
        String out = Jar.run("go 9 9\ngo 4 4\n" + WIN + "same\n" + WIN, "--cave", cave(), "--level", "easy")
                .out();
        assertThat(out)
                .containsSubsequence(
                        "from 1 to 4",
                        "No known safe way",
                        "You explore",
                        "pick up the gold",
                        "A clean win",
                        "try 2",
                        "Won at a later try");
        assertThat(out.substring(0, out.indexOf("Play again")).lines().filter(line -> line.startsWith("Arrows: ")))
                .hasSize(5);
    }

    @Test
    void aHintTakenBeforeResumingStillCounts() throws Exception {
        String record = folder.resolve("record").toString();
        Jar.run("hint\neast\n", "--cave", cave(), "--level", "easy", "--record", record);
        assertThat(Jar.run(WIN, "resume", record).out())
                .contains("Won with hints.", "Streak: 0.")
                .doesNotContain("clean");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "11 --level easy|4 to 10",
                "--level evil|easy, medium or hard",
                "daily 2027-02-30|a real date",
                "--level hard --cave CAVE|this cave is easy"
            })
    void whatIsNoPuzzleIsRefusedWithWhatIsValid(String arguments, String message) throws Exception {
        String cave = cave();
        Result result = Jar.run(
                "",
                Stream.of(arguments.split(" ", -1))
                        .map(word -> word.replace("CAVE", cave))
                        .toArray(String[]::new));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aDailyLeavesOneLineThatGivesNothingAway() throws Exception {
        assertThat(Jar.run("", "daily", "2027-01-09", "--auto").out())
                .endsWith("\nWumpus daily 2027-01-09 (hard): won with the AI playing\n");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void marksGuardHerStepsAndSurviveResumingAndClicksWalk() throws Exception {
        Map<String, String> state = Map.of("XDG_STATE_HOME", folder.toString());
        try (Pty pty = new Pty(state, Jar.command("--cave", cave(), "--level", "easy"))) {
            pty.await("p puzzles");
            pty.type("mgdm").await("[+]p");
            pty.type("\033").await("x explore");
            pty.type("d").await("You marked that room: pit", "row 1, column 1");
            pty.type("d").await("row 1, column 2");
            pty.type("\033[<0;70;20M\033[<2;9;13M\033[<2;9;13m").await("3 |   p   |");
            assertThat(pty.type("q").exitCode()).isZero();
            assertThat(pty.written()).containsSubsequence("\033[?1000h", "\033[?1000l");
        }
        try (Pty pty = new Pty(state, Jar.command("resume"))) {
            pty.await("1 |   r   |", "3 |   p   |");
            pty.type("x").await("You explore");
            pty.type("\033[<0;33;9M\033[<0;33;9m").await("row 2, column 4", "q quit");
            pty.type("fs").await("dead", "q quit");
            pty.type("gaaaw\r").await("A clean win", "Streak: 1 clean puzzle");
            pty.type("pm").await("4x4 medium");
            pty.type("pt").await("6x6 ", "   daily 2");
        }
    }

    private String cave() throws IOException {
        return Files.writeString(folder.resolve("cave.txt"), EASY).toString();
    }
}
