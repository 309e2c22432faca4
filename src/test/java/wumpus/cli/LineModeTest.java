package wumpus.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.chance.Seeds;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.game.Deal;

class LineModeTest {
    private static final String TOUR = "examples/tour.txt";
    private static final String WIN = "n\n  MOVE   East\nsouth\nn\nfire e\nw\ns\n";

    static Stream<Path> examples() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("examples"))) {
            return files.filter(file -> file.toString().endsWith(".txt")).sorted().toList().stream();
        }
    }

    @ParameterizedTest
    @MethodSource("examples")
    void eachExampleShowsWhatItsCommentPromises(Path example) throws Exception {
        List<String> lines = Files.readAllLines(example);
        String keys = lines.get(1).replace("# Type: ", "").replace(", ", "\n");
        Result result = InProcess.run(keys, "--cave", example.toString(), "--seed", "1");
        assertThat(result.out()).contains(lines.get(2).replace("# Shows: ", "")).doesNotContain("\033");
        assertThat(result.err()).isEmpty();
        assertThat(result.exit()).isZero();
    }

    @Test
    void aTurnHasTheFormatThatScriptsRelyOn() throws Exception {
        assertThat(InProcess.run("n\ne\n", "--cave", TOUR, "--debug").out()).contains("""

                You walk east.
                +---+---+---+---+
                |   |   |   |   |
                |   | B |   | P |
                |   |   |   |   |
                +---+---+---+---+
                |   |^$ |   |   |
                |   | * |   | W |
                | . | . |   |   |
                +---+---+---+---+
                | $ |   |   |   |
                | R | G |   | B |
                | . |   |   |   |
                +---+---+---+---+
                |   |   |   |   |
                |   |   | P |   |
                |   |   |   |   |
                +---+---+---+---+
                Arrows: 3   Gold: no   Wumpus: alive   Room: row 2, column 2
                You hear wings flapping.
                You see a glimmer nearby.
                Compass\
                """);
    }

    @Test
    void candidatesListsWhatSilenceLeavesInEachRoomAtTheEdge() {
        assertThat(InProcess.run("n\ne\ncandidates\n", "--cave", TOUR).out()).contains("""
                row 1, column 1: none
                row 1, column 2: bats
                row 2, column 3: bats
                row 3, column 2: none
                row 4, column 1: none
                Compass\
                """);
    }

    @Test
    void anEndingAsksAgainUntilItGetsSameNewOrQuit() throws Exception {
        String out = InProcess.run(WIN + "n\nsame\n" + WIN + "2\nquit\n", "--cave", TOUR, "--seed", "5")
                .out();
        assertThat(out.lines().filter(line -> line.startsWith("You win"))).hasSize(2);
        assertThat(out.lines().filter(line -> line.startsWith("Play again"))).hasSize(3);
        assertThat(out).contains("try 2").endsWith(" 4 --seed " + Seeds.after(5) + "\n");
    }

    @Test
    void withoutNotesTheMapShowsOnlyThePlayer() throws Exception {
        assertThat(InProcess.run("n\ne\n", "--cave", TOUR, "--no-notes")
                        .out()
                        .lines()
                        .filter(line -> line.startsWith("|")))
                .isNotEmpty()
                .allMatch(line -> line.matches("[| *]+"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"3", "-5", "4x", "101", "99999999999"})
    void aBadSizeIsRefusedWithTheRange(String size) throws Exception {
        Result result = InProcess.run("", size);
        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).contains("4 to 100");
        assertThat(result.out()).isEmpty();
    }

    @Test
    void aMissingCaveFileOrASizeThatDisagreesIsRefused() throws Exception {
        assertThat(InProcess.run("", "--cave", "nowhere.txt"))
                .isEqualTo(new Result(2, "", "wumpus: nowhere.txt: cannot be read: no such file or folder\n"));
        assertThat(InProcess.run("", "5", "--cave", TOUR).err()).contains("size 4, but SIZE is 5");
    }

    @Test
    void theFirstTurnOfDebugOutputPastedWholeIsACaveFile(@TempDir Path folder) throws Exception {
        String turn = InProcess.run("", "7", "--seed", "9", "--debug").out();
        Path pasted = Files.writeString(folder.resolve("pasted.txt"), turn);
        assertThat(CaveFile.read(pasted)).isEqualTo(Deal.of(7, 9).layout());
    }

    @Test
    void withTheMapOffEachTurnIsToldInWords() {
        String out = InProcess.run("map off\nn\nmap on\ne\n", "--cave", "examples/tour.txt")
                .out();
        assertThat(out.substring(out.indexOf("The map is off"), out.indexOf("The map is on")))
                .contains("South: visited, glimmer.", "West: wall.", "East: not visited, safe.", "Arrows: 3")
                .doesNotContain("+---");
        assertThat(out.substring(out.indexOf("The map is on"))).contains("+---");
    }

    @Test
    void aWalkTellsItsWarningsAndNotesListThemAtNoCost() throws Exception {
        String out = InProcess.run("map off\nexplore\ngo A3\nnotes\n", "--cave", TOUR)
                .out();
        assertThat(out)
                .contains(
                        "In row 2, column 2 you find: wings and glimmer.",
                        "North: not visited, safe.",
                        "Room: row 3, column 1")
                .containsSubsequence(
                        "row 2, column 1: none", "row 2, column 2: wings, glimmer", "row 3, column 1: glimmer");
        assertThat(out.split("Arrows:", -1)).hasSize(4);
    }

    @Test
    void aDebugMapStillNotesTheRopeUnderThePlayer() throws Exception {
        assertThat(InProcess.run("", "--level", "easy", "--seed", "5", "--debug")
                        .out())
                .contains("|r. |");
    }

    @Test
    void backSaysWhereThePlayerIsAndThatTheLastActionIsAnOldOne() throws Exception {
        String out = InProcess.run("x\ngo e3\nback\n", "--level", "hard", "--seed", "15804695")
                .out();
        assertThat(out.substring(out.indexOf("try 2")))
                .contains("You are back in row 3, column 4. The turn before this was:");
    }
}
