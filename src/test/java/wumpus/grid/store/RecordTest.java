package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Ending;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Puzzle;
import wumpus.text.BadFileException;

class RecordTest {
    @TempDir
    Path folder;

    private int files;

    @Test
    void theFrozenVersionOneRecordOpensWhole() throws Exception {
        List<SavedGame> games = RecordFile.read(file(frozen().getBytes(UTF_8))).games();
        assertThat(games)
                .extracting(
                        game -> game.journal().now().ending().map(Ending::word).orElse("unfinished"))
                .containsExactly("won", "fell", "eaten", "out-of-arrows", "unfinished");
        assertThat(games).extracting(game -> game.options().fair()).containsExactly(true, false, false, false, false);
        assertThat(games).extracting(game -> game.options().notes()).containsExactly(false, true, true, true, true);
        assertThat(Records.write(folder.resolve("again"), games.toArray(SavedGame[]::new)))
                .hasContent(inTheNewestVersion(frozen()));
    }

    @Test
    void aGameCutAtAnyByteResumesAtItsLastCompleteTurnAndPlaysOnIdentically() throws Exception {
        for (int seed = 0; seed < 12; seed++) {
            SavedGame whole = Records.played(4, seed);
            String text = Files.readString(Records.write(folder.resolve("whole" + seed), whole))
                    .replace("\n", seed % 3 == 0 ? "\r\n" : "\n");
            for (int cut = 0; cut < text.length(); cut++) {
                RecordFile record = RecordFile.read(file(text.substring(0, cut).getBytes(UTF_8)));
                // A line is complete once all but its newline is there.
                long complete = text.substring(0, text.startsWith("\r", cut) ? cut + 2 : cut + 1)
                                .lines()
                                .count()
                        - (text.charAt(cut) == '\n' || text.charAt(cut) == '\r' ? 0 : 1);
                long turns = complete
                        - text.lines()
                                .takeWhile(line -> !line.startsWith("start"))
                                .count()
                        - 1;
                assertThat(record.games())
                        .extracting(game -> (long) game.journal().turn())
                        .isEqualTo(turns < 0 ? List.of() : List.of(turns));
                if (record.unfinished().isPresent()) {
                    playOn(record, whole);
                    assertThat(Files.readString(record.path())).isEqualToNormalizingNewlines(text);
                }
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE"})
    void aRecordSavedAgainInAnotherEncodingGoesOnAsUtf8WithItsLineEndings(String encoding) throws Exception {
        SavedGame whole = Records.played(10, 1);
        String text =
                Files.readString(Records.write(folder.resolve("whole"), whole)).replace("\n", "\r\n");
        String mark = encoding.equals("UTF-8") ? "\ufeff" : "";
        Path torn = file((mark + text.substring(0, text.length() - 30)).getBytes(encoding));
        playOn(RecordFile.read(torn), whole);
        assertThat(torn).hasBinaryContent(text.getBytes(UTF_8));
    }

    @Test
    void undecodableBytesInARecordAreIgnored() throws Exception {
        byte[] edited = frozen().replace("\n", "\u00a0\n").getBytes("windows-1252");
        assertThat(Notation.record(RecordFile.read(file(edited)).games())).isEqualTo(inTheNewestVersion(frozen()));
    }

    @Test
    void theFrozenVersionTwoRecordOpensWhole() throws Exception {
        List<SavedGame> games = RecordFile.read(file(frozen(2).getBytes(UTF_8))).games();
        assertThat(games)
                .extracting(game -> game.options().puzzle())
                .containsExactly(
                        Optional.of(Puzzle.daily(LocalDate.of(2027, 1, 9))), Optional.of(Puzzle.of(Level.HARD)));
        assertThat(games.get(0).help()).containsExactly(Help.HINT, Help.ODDS);
        assertThat(games.get(1).marks().values()).containsExactlyInAnyOrder(Mark.ROPE, Mark.BATS);
        assertThat(Notation.record(games)).isEqualTo(inTheNewestVersion(frozen(2)));
    }

    @Test
    void theFrozenVersionThreeRecordOpensWhole() throws Exception {
        List<SavedGame> games = RecordFile.read(file(frozen(3).getBytes(UTF_8))).games();

        assertThat(games)
                .extracting(game -> game.options().puzzle().orElseThrow())
                .containsExactly(Puzzle.expertDaily(LocalDate.of(2027, 1, 9)), Puzzle.of(Level.EASY));
        assertThat(games).extracting(game -> game.seconds().orElseThrow()).containsExactly(161, 12);
        assertThat(games.get(0).journal().isWon()).isTrue();
        assertThat(Notation.record(games)).isEqualTo(inTheNewestVersion(frozen(3)));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aRecordWithAnnotationsCutAtAnyByteKeepsEveryCompleteLineAndGoesOn(int version) throws Exception {
        String text = inTheNewestVersion(frozen(version));
        List<SavedGame> whole = RecordFile.read(file(text.getBytes(UTF_8))).games();
        for (int cut = 0; cut < text.length(); cut++) {
            RecordFile record = RecordFile.read(file(text.substring(0, cut).getBytes(UTF_8)));
            if (record.unfinished().isPresent()) {
                assertThat(Notation.record(record.games()))
                        .isEqualTo(text.substring(0, text.lastIndexOf('\n', cut) + 1));
                try (RecordWriter writer = RecordWriter.reopen(record)) {
                    for (SavedGame game : whole.subList(record.games().size() - 1, whole.size())) {
                        writer.write(game);
                    }
                }
                assertThat(Files.readString(record.path()).strip()).isEqualTo(text.strip());
            }
        }
    }

    @Test
    void versionOneMovesUpWithoutLossAtTheFirstMark() throws Exception {
        RecordFile record = RecordFile.read(file(frozen().getBytes(UTF_8)));
        SavedGame resumed = record.unfinished().orElseThrow();
        try (RecordWriter writer = RecordWriter.reopen(record)) {
            writer.write(resumed.with(
                    new Annotation.Marked(resumed.journal().turn(), Caves.room(1, 2), Optional.of(Mark.SAFE))));
        }
        assertThat(record.path()).hasContent(inTheNewestVersion(frozen()) + "mark 1,2 safe\n");
        assertThat(RecordFile.read(record.path()).unfinished().orElseThrow().marks())
                .containsValue(Mark.SAFE);
    }

    @Test
    void theSameDealPlayedTwiceIsTwoGames() throws Exception {
        SavedGame game = Records.played(4, 1);
        Path file = folder.resolve("twice");
        try (RecordWriter writer = RecordWriter.to(file)) {
            writer.write(game);
            writer.endGame();
            writer.write(game.at(game.journal().before()));
        }
        assertThat(RecordFile.read(file).games())
                .extracting(saved -> saved.journal().isOver())
                .containsExactly(true, false);
    }

    @Test
    void zerosLeftByAPowerCutAreATornEnd() throws Exception {
        assertThat(RecordFile.read(file((frozen() + "move n" + "\0".repeat(4_000)).getBytes(UTF_8)))
                        .games())
                .hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "wumpus record 1|a shopping list|line 1: this is not a record",
                "wumpus record 1|wumpus record 5|line 1: this is a wumpus record 5, from a newer release",
                "attempt 1|attempt 0|line 5: attempt must be a whole number from 1",
                "luck|lock|line 6: expected 'luck'",
                "no-notes|no-bats|line 7: the only options are",
                "cave 4|cave 101|line 8: cave must be a whole number from 4 to 100",
                "start -> |start -> 9|line 13: this turn disagrees with the replay",
                "(?m)^move|jump|line 14: expected a turn",
                "(?m)^(move.*)|$1 won|line 14: this turn disagrees with the replay",
                "\\ngame\\nseed 34|move north -> 1,1|expected 'game'"
            })
    void aFaultIsRefusedByItsLine(String pattern, String replacement, String message) throws Exception {
        Path file = file(frozen().replaceFirst(pattern, replacement).getBytes(UTF_8));
        assertThatThrownBy(() -> RecordFile.read(file))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aWalkIntoTheWallIsNoTurn() throws Exception {
        SavedGame game = SavedGame.fresh(Deal.first(Caves.layout("""
                * . . .
                . . . W
                . . . G
                P P B B
                """), 1), Caves.CLASSIC);
        Path file =
                file(("wumpus record 1\n" + Notation.head(game) + "start -> 1,1\nmove north -> 1,1\n").getBytes(UTF_8));
        assertThatThrownBy(() -> RecordFile.read(file))
                .hasMessageContaining("line 13")
                .hasMessageContaining("refuse move north");
    }

    @Test
    void aFileOverTwentyMegabytesIsRefused() throws Exception {
        Path file = file(new byte[20 * 1024 * 1024 + 1]);
        assertThatThrownBy(() -> RecordFile.read(file)).hasMessageContaining("20 MB");
    }

    /** Resumes a record, and takes the rest of a game's actions. */
    private static void playOn(RecordFile record, SavedGame whole) throws IOException {
        SavedGame saved = record.unfinished().orElseThrow();
        Game game = saved.replay();
        try (RecordWriter writer = RecordWriter.reopen(record)) {
            for (Journal page : whole.journal().from(saved.journal().turn() + 1)) {
                writer.write(saved.at(game.apply(page.lastAction())));
            }
        }
    }

    static String frozen() throws IOException {
        return frozen(1);
    }

    static String frozen(int version) throws IOException {
        try (InputStream in = RecordTest.class.getResourceAsStream("/record-v" + version + ".txt")) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("record" + files++), bytes);
    }

    private static String inTheNewestVersion(String record) {
        return record.replaceFirst("record \\d", "record 4");
    }
}
