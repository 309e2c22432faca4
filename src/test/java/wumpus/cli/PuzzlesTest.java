package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzlesTest {
    static final String EASY = """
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
        String out = InProcess.run("go 9 9\ngo 4 4\n" + WIN + "same\n" + WIN, "--cave", cave(), "--level", "easy")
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
    void homeWalksToTheRopeInAPuzzleAndCostsNothingElsewhere() throws Exception {
        String script = WIN.replace("go 1 1", "home");

        assertThat(InProcess.run(script, "--cave", cave(), "--level", "easy").out())
                .contains("0 leaps", "A clean win");
        assertThat(InProcess.run("home\n", "--cave", cave()).out())
                .contains("must remember the way", "Left after 0 turns");
    }

    @Test
    void statsOfNoGamesAreZerosAndWriteNothing() {
        assertThat(InProcess.run(folder, "", "stats", "--json").out())
                .hasLineCount(1)
                .contains("\"streak\":0", "\"expert\":{\"played\":0,\"won\":0,\"clean\":0}");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aHintTakenBeforeResumingStillCounts() throws Exception {
        String record = folder.resolve("record").toString();
        InProcess.run("hint\neast\n", "--cave", cave(), "--level", "easy", "--record", record);
        assertThat(InProcess.run(WIN, "resume", record).out())
                .contains("Won with hints.", "Streak: 0.")
                .doesNotContain("clean");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "11 --level easy|4 to 10",
                "--level evil|easy, medium, hard or expert",
                "7 --level expert|4 to 6",
                "daily --level hard|must be expert",
                "daily 2027-02-30|a real date",
                "--level hard --cave CAVE|this cave is easy"
            })
    void whatIsNoPuzzleIsRefusedWithWhatIsValid(String arguments, String message) throws Exception {
        String cave = cave();
        Result result = InProcess.run(
                "",
                Stream.of(arguments.split(" ", -1))
                        .map(word -> word.replace("CAVE", cave))
                        .toArray(String[]::new));
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains(message);
    }

    @Test
    void aDailyLeavesOneLineThatGivesNothingAway() throws Exception {
        assertThat(InProcess.run("", "daily", "2027-01-09", "--auto").out())
                .endsWith("\nWumpus daily 2027-01-09 (hard): won with the AI playing\n");
    }

    private String cave() throws IOException {
        return Files.writeString(folder.resolve("cave.txt"), EASY).toString();
    }
}
