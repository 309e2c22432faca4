package wumpus.grid.cavefile;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.Caves;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.text.BadFileException;

class CaveFileTest {
    private static final String CLEAN = ". . W .\nP . . G\n. B * P\n. . B .\n";
    private static final String BOXES = """
            +-+-+-+-+
            | | |W| |
            +-+-+-+-+
            |P|.|.|G|
            +-+-+-+-+
            | |B|*|P|
            +-+-+-+-+
            | | |B| |
            +-+-+-+-+
            """;
    private static final String SHEET = ",,W,\nP,,,G\n,B,*,P\n,,B,\n";
    private static final Layout EXPECTED = new Layout(
            4,
            Caves.room(3, 3),
            Map.of(
                    EventKind.WUMPUS, List.of(Caves.room(1, 3)),
                    EventKind.GOLD, List.of(Caves.room(2, 4)),
                    EventKind.PIT, List.of(Caves.room(2, 1), Caves.room(3, 4)),
                    EventKind.BATS, List.of(Caves.room(3, 2), Caves.room(4, 3))));

    @TempDir
    Path folder;

    static Stream<String> spellings() {
        return Stream.of(
                CLEAN,
                "# a comment\n\n" + CLEAN.replace("\n", "\n \n") + "# another",
                CLEAN.toLowerCase(Locale.ROOT).replace('*', 'r'),
                CLEAN.replace('*', 'S').strip(),
                CLEAN.replace(" ", ""),
                CLEAN.replace(" ", "\t").replace("\n", "\t\r\n"),
                CLEAN.replace(" ", "\u00a0\u2003"),
                CLEAN.replace(" ", ", ").replace("\n", "\r"),
                CLEAN.replace(" ", ";").replaceAll("[^;\n]", "\"$0\""),
                "\ufeff" + CLEAN,
                CLEAN.replace("W .", "W .  # the top row"),
                "Cave\n" + CLEAN,
                "Grrr\n" + CLEAN,
                "Lesson 3: pits.\nClass 7b\n\n" + CLEAN,
                SHEET,
                SHEET.replace(',', '\t'),
                SHEET.replace(",,", ",\"\","),
                "\"# a comment, quoted\",,,\nMy cave,,,\n,,,\n" + SHEET,
                SHEET + ",,,\n,,,\n",
                SHEET.replace("\n", ",\n"),
                CLEAN.replace(" ", ",").replaceAll("(?m)^", ","),
                CLEAN.replace("P . . G", "P\t\t.\t.\tG").replace(" ", "\t"),
                "+------+-+\n| My cave |\n+------+-+\n" + CLEAN,
                BOXES,
                BOXES.replace("-", "-----").replace("|", "  |  ").replace("\n", "\r\n\r\n"));
    }

    @Test
    void aByteOrderMarkDecidesTheEncodingHoweverLittleOfTheFileIsAscii() throws Exception {
        assertThat(read(("# " + "\u6d1e".repeat(400) + "\n" + CLEAN).getBytes(UTF_16)))
                .isEqualTo(EXPECTED);
    }

    @Test
    void aFirstRowWithJunkIsBlamedAndNotTakenForATitle() {
        assertThatThrownBy(() -> read(CLEAN.replace("W .", "W . top").getBytes(UTF_8)))
                .hasMessageContaining("line 1: 'T' is not a room");
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingReadsAsTheCleanFile(String text) throws Exception {
        assertThat(read(text.getBytes(UTF_8))).isEqualTo(EXPECTED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "UTF-8",
                "UTF-16",
                "UTF-16LE",
                "UTF-16BE",
                "x-UTF-16LE-BOM",
                "windows-1252",
                "Shift_JIS",
                "KOI8-R"
            })
    void aTitleMayBeInAnyEncoding(String encoding) throws Exception {
        assertThat(read(("Höhle 洞窟 пещера\n" + CLEAN).getBytes(Charset.forName(encoding))))
                .isEqualTo(EXPECTED);
    }

    @Test
    void noBreakSpacesInAnOldEncodingAreSpacing() throws Exception {
        assertThat(read(CLEAN.replace(' ', '\u00a0').getBytes(Charset.forName("windows-1252"))))
                .isEqualTo(EXPECTED);
    }

    @Test
    void utf16WithNoByteOrderMarkKeepsItsLineNumbers() {
        String text = CLEAN.replace('G', 'X').replace("\n", "\r\n");
        assertThatThrownBy(() -> read(text.getBytes(Charset.forName("UTF-16LE"))))
                .hasMessageContaining("line 2: 'X'");
    }

    @Test
    void aSpreadsheetsRowOfEmptyCellsIsARowOfEmptyRooms() throws Exception {
        assertThat(read(",,,\nP,W,,G\n,B,*,P\n,,B,".getBytes(UTF_8)).rooms(EventKind.WUMPUS))
                .containsExactly(Caves.room(2, 2));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ..X./P..G/.B*P/..B.      | line 1: 'X' is not a room
            ..W./P..G/.B*P/..B0      | line 4: '0' is not a room
            ..W/P..G/.B*P/..B.       | line 1: this row has 3 rooms, not 4
            ..W./P..G./.B*P/..B.     | line 2: this row has 5 rooms, not 4
            ..W./P..G/.B*P           | line 3: a cave is square, but this has 3 rows of 4
            ..../..W./P..G/.B*P/..B. | line 5: a cave is square
            WG*/PP./BB.              | line 1: a cave is 4 to 100 rooms a side
            ..W./P.WG/.B*P/..B.      | line 2: a cave has exactly 1 Wumpus (W), and this row has one too many
            ..W./...G/.B*P/..B.      | line 4: a cave has exactly 2 pits (P), but the map ends here with 1
            ,,,/,,,/PWG,,,*/,,,      | line 3: this row has 6 rooms
            ,,,/P,W,,G/B,B,*,P/,,,/,,, | a cave is square
            .,,.,W,./P,.,,.,G/.,B,*,,P/,.,.,B,. | a cave is square, but this has 4 rows of 5
            ,,,W,/,P,,G,/,B,*,P,/,,,B, | spare empty columns on both sides
            Title/[][][W][]/[P][][][G]/[][B][*][P]/[][][B][] | line 2: '[' is not a room
            o.W/P.oG./.B*P/..B.      | line 1: 'O' is not a room
            4/--W-/P--G/-B*P/--B-    | line 2: '-' is not a room
            4/--W-/P--G/-B*P         | line 2: '-' is not a room
            4x4/--W-/P--G/-B*P/--B-- | line 2: '-' is not a room
            4/..W./P..G/.B*P         | line 4: a cave is square, but this has 3 rows of 4
            /# only a comment        | line 1: there is no map here
            """)
    void aBadFileIsRefusedWithItsNameLineAndCause(String rows, String message) {
        assertThatThrownBy(() -> read(rows.replace('/', '\n').getBytes(UTF_8)))
                .isInstanceOf(BadFileException.class)
                .hasMessageContainingAll("cave.txt", message);
    }

    @Test
    void aSheetWithDotsInOnlySomeEmptyRoomsKeepsItsColumns() throws Exception {
        assertThat(read(".,,.,W,.\nP,.,,.,G\n.,B,*,,P\n,.,.,B,.\n,,,,".getBytes(UTF_8)))
                .isEqualTo(Caves.layout("""
                . . . W .
                P . . . G
                . B * . P
                . . . B .
                . . . . .
                """));
    }

    @Test
    void aCommaAfterEveryCellAddsNoColumn() throws Exception {
        assertThat(read(",B,,P,\n,,,W,\n*,G,,B,\n,,P,,".getBytes(UTF_8))).isEqualTo(Caves.layout("""
                . B . P
                . . . W
                * G . B
                . . P .
                """));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "|P|.|; |X|.|; line 4: 'X' is not a room",
                "|P|.|; |P|; line 4: this line has 3 boxes, not 4",
                "|P|; |PB|; line 4: box 1 holds two things"
            })
    void aFaultInBoxesIsBlamedOnItsLine(String good, String bad, String message) {
        assertThatThrownBy(() -> read(BOXES.replace(good, bad).getBytes(UTF_8))).hasMessageContaining(message);
    }

    @Test
    void aFileOverAMegabyteIsRefused() {
        assertThatThrownBy(() -> read((CLEAN + "\n".repeat(1 << 20)).getBytes(UTF_8)))
                .hasMessageContaining("1 MB");
    }

    private Layout read(byte[] bytes) throws IOException, BadFileException {
        return CaveFile.read(Files.write(folder.resolve("cave.txt"), bytes));
    }

    @Test
    void halfAMillionRowsAreRefusedAtTheFirstTooMany() {
        assertThatThrownBy(() -> CaveFile.parse("f", ".\n".repeat(500_000))).hasMessageStartingWith("f, line 101: ");
        assertThatThrownBy(() -> CaveFile.parse("f", "x\n".repeat(500_000))).hasMessageStartingWith("f, line 20001: ");
    }
}
