package wumpus.grid.session;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static wumpus.grid.session.Desk.easy;
import static wumpus.grid.session.Desk.moves;
import static wumpus.grid.session.Desk.win;
import static wumpus.grid.session.Desk.won;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.Fuzz;
import wumpus.grid.history.Stats;
import wumpus.grid.player.Help;
import wumpus.grid.player.Level;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.RecordWriter;
import wumpus.grid.store.Records;
import wumpus.grid.store.SavedGame;
import wumpus.grid.terminal.words.StatsText;

class HistoryTest {
    private Path folder;
    private Desk desk;

    @BeforeEach
    void sitDown(@TempDir Path path) {
        folder = path;
        desk = new Desk(path);
    }

    @Test
    void theStreakCountsCleanFirstTriesBackToTheLastPuzzleThatWasNot() throws Exception {
        store(
                won(easy(1)),
                won(easy(2)).with(new Annotation.Helped(0, Help.ODDS)),
                won(easy(3)),
                Records.played(4, 1),
                won(easy(3)));

        assertThat(solve(4)).contains("Streak: 2 clean puzzles.");
    }

    @Test
    void aCaveThatThePlayerHasPlayedBeforeIsNoFirstTryAndLeavesTheStreakAlone() {
        solve(1);

        assertThat(solve(1)).contains("Won at a later try", "Streak: 1.");
        assertThat(desk.stats().levels().get(Level.EASY)).isEqualTo(new Stats.Figures(1, 1, 1, List.of(0)));
    }

    @Test
    void theGameThatWasBegunFirstIsTheFirstTryEvenIfTheClockWasSetBack() throws Exception {
        desk.play(easy(1), moves(easy(1), 1, 1));
        Path first = desk.records().get(0);
        desk.skipDays(-30);

        assertThat(solve(1)).contains("at a later try");
        assertThat(desk.resume(first, moves(easy(1), 2, 1_000))).contains("A clean win", "Streak: 1 clean puzzle.");
    }

    @Test
    void neitherFileTimesNorTheClockNorADeletedRecordChangeTheStreak() throws Exception {
        solve(1);
        desk.play(easy(2), "shoot n");
        desk.skipDays(-30);
        solve(3);
        solve(4);
        for (Path record : desk.records()) {
            Files.setLastModifiedTime(record, FileTime.fromMillis(0));
        }
        Files.delete(desk.records().get(0));

        assertThat(solve(5)).contains("Streak: 3 clean puzzles.");
    }

    @Test
    void aFolderCopiedOverAnotherGivesTheStreakOfTheGamesInTheOrderInWhichTheyBegan(@TempDir Path otherFolder)
            throws Exception {
        Desk other = new Desk(otherFolder);
        solve(1);
        desk.skipDays(2);
        solve(2);
        other.skipDays(1);
        other.play(easy(3), win(easy(3)));
        other.skipDays(2);
        other.play(easy(4), "shoot n,shoot n,shoot n");
        PathUtils.copyDirectory(otherFolder, folder, StandardCopyOption.REPLACE_EXISTING);
        assertThat(desk.stats().streak()).isZero();
        assertThat(desk.stats().streak()).as("read back").isZero();
        for (Path record : desk.records()) {
            Files.delete(record);
        }
        assertThat(solve(5)).contains("Streak: 1 clean puzzle.");
        assertThat(desk.stats().levels().get(Level.EASY).played()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"$0\"", "\ufeff$0,,", "$1 garbled"})
    void anOldLineThatAnEditorHasChangedLeavesTheStreakAlone(String edited) throws Exception {
        desk.play(easy(1), "shoot n,shoot n,shoot n");
        solve(2);
        desk.play(easy(3), moves(easy(3), 1, 1) + "hint,hint," + moves(easy(3), 2, 1_000));
        solve(4);
        Path list = folder.resolve("results.txt");
        String whole = Files.readString(list);
        for (MatchResult line :
                Pattern.compile("(\\S+) .*;").matcher(whole).results().toList()) {
            Files.writeString(list, whole.replace(line.group(), line.group().replaceFirst("(\\S+) .*;", edited)));
            assertThat(desk.stats().streak()).as(line.group()).isEqualTo(1);
            assertThat(desk.stats().streak()).as("read back").isEqualTo(1);
        }
    }

    @Test
    void aMangledListNeverStopsTheFiguresAndIsMendedOnce() throws Exception {
        PathUtils.copyDirectory(Path.of("src/test/resources/release-64b23fc/wumpus"), folder);
        Path list = folder.resolve("results.txt");
        for (String mutant : Fuzz.mutants(Files.readString(list) + "after - game-20260101-000000.txt 1 true ;\n", 300)
                .toList()) {
            Files.write(list, mutant.getBytes(UTF_8));
            Stats stats = desk.stats();
            long size = Files.size(list);
            Fuzz.assertFitToPrint(String.join("\n", StatsText.lines(stats)));
            assertThat(desk.stats()).isEqualTo(stats);
            assertThat(list).hasSize(size);
        }
    }

    @Test
    void helpIsWarnedOfEachTimeUnlessTheSameRequestIsRepeatedDirectly() {
        solve(1);
        String out = desk.play(easy(2), "hint," + moves(easy(2), 1, 1) + "odds,hint,help,hint");
        assertThat(out.lines().filter(line -> line.startsWith("Help ends your streak")))
                .hasSize(4);
        assertThat(desk.stats().streak()).isEqualTo(1);
    }

    @Test
    void aRecordWhoseLastLineIsTornCanStillBeResumed() throws Exception {
        desk.play(easy(1), moves(easy(1), 1, 1));
        Path first = desk.records().get(0);
        solve(2);
        desk.resume(first, moves(easy(1), 2, 2));
        desk.resume(first, moves(easy(1), 3, 3));
        Path list = folder.resolve("results.txt");
        Files.writeString(list, Files.readString(list).replaceFirst(";\n$", ""));
        desk.stats();
        assertThat(desk.folder().newest(desk.warnings::add, RecordFile::unfinished))
                .isPresent();
    }

    @Test
    void noPuzzleEverDropsOut() throws Exception {
        store(LongStream.range(0, 410).mapToObj(seed -> won(easy(seed))).toArray(SavedGame[]::new));

        assertThat(solve(410)).contains("Streak: 411 clean puzzles.");
        assertThat(desk.records()).hasSize(411);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hint", "why", "odds"})
    void helpEndsTheStreakEvenIfThePlayerQuitsButOnlyAfterAWarning(String help) {
        solve(1);

        assertThat(desk.play(easy(2), help))
                .contains("Help ends your streak of 1 clean puzzle")
                .doesNotContain("Hint:", "pit ");
        assertThat(desk.stats().streak()).isEqualTo(1);
        desk.play(easy(2), help + "," + help);
        assertThat(desk.stats().streak()).isZero();
    }

    @Test
    void helpInAnOldFirstTryEndsTheStreakThatCameAfterIt() throws Exception {
        desk.play(easy(1), moves(easy(1), 1, 1));
        solve(2);
        desk.resume(desk.records().get(0), "hint,hint");

        assertThat(desk.stats().streak()).isZero();
    }

    @Test
    void aDamagedRecordIsNamedOnceAndHidesNoOther() throws Exception {
        store(won(easy(1)), won(easy(2)), won(easy(3)));
        Files.writeString(desk.records().get(1), "wumpus record 2\nnonsense\n");

        assertThat(solve(4)).contains("Streak: 3 clean puzzles.");
        assertThat(desk.warnings).singleElement().asString().contains("game-20260101-000001.txt, line 2");
    }

    @Test
    void theListOfResultsCutAtAnyByteLosesNoResult() throws Exception {
        desk.play(easy(1), "hint");
        desk.play(easy(2), "+75," + win(easy(2)));
        desk.daily(desk.warmUp(), win(Desk.fresh(desk.warmUp())));
        Stats whole = desk.stats();
        Path list = folder.resolve("results.txt");
        String text = Files.readString(list);

        for (int cut = 0; cut < text.length(); cut++) {
            Files.writeString(list, text.substring(0, cut));
            assertThat(desk.stats()).as("made again").isEqualTo(whole);
            assertThat(desk.stats()).as("read back").isEqualTo(whole);
        }
    }

    @Test
    void ifTheListCannotBeWrittenTheRecordsStillCount() throws Exception {
        Files.createDirectory(folder.resolve("results.txt"));
        solve(1);

        assertThat(solve(2)).contains("Streak: 2 clean puzzles.");
    }

    @Test
    void aPuzzleFromVersionTwoGoesOnUntimed() throws Exception {
        store(easy(1).at(won(easy(1)).journal().from(1).get(0)));

        assertThat(desk.resume(desk.records().get(0), moves(easy(1), 2, 1_000)))
                .contains("A clean win")
                .doesNotContain("Time");
    }

    private String solve(long seed) {
        return desk.play(easy(seed), win(easy(seed)));
    }

    /** Leaves records in the folder as an earlier release would: with no list of results. */
    private void store(SavedGame... games) throws Exception {
        for (int i = 0; i < games.length; i++) {
            try (RecordWriter writer =
                    RecordWriter.to(folder.resolve(String.format(Locale.ROOT, "game-20260101-%06d.txt", i)))) {
                writer.write(games[i]);
            }
        }
    }
}
