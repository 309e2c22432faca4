package wumpus.grid.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.Caves;
import wumpus.grid.session.Games;
import wumpus.grid.session.Saver;
import wumpus.grid.store.RecordFile;
import wumpus.grid.store.Records;
import wumpus.grid.store.SavedGame;
import wumpus.text.BadFileException;

class StateFolderTest {
    @TempDir
    Path path;

    private final List<String> warnings = new ArrayList<>();

    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "these paths have no drive")
    @ParameterizedTest
    @CsvSource({
        "Linux, , /u/.local/state/wumpus",
        "Linux, '', /u/.local/state/wumpus",
        "Mac OS X, , /u/Library/Application Support/wumpus",
        "Windows 11, , /u/AppData/Local/wumpus",
        "Linux, state, /u/.local/state/wumpus",
        "Windows 11, /state, /state/wumpus"
    })
    void itIsWhereTheEnvironmentOrTheSystemSays(String system, String xdg, String expected) {
        assertThat(StateFolder.of(xdg == null ? Map.of() : Map.of("XDG_STATE_HOME", xdg), system, "/u")
                        .path())
                .isEqualTo(Path.of(expected));
    }

    @Test
    void twoGamesAtOnceGetTwoFilesAndNeitherIsResumedWhileItIsPlayed() throws Exception {
        StateFolder folder = new StateFolder(path, InstantSource.system());
        try (Saver one = Saver.in(Optional.of(folder));
                Saver other = Saver.in(Optional.of(folder))) {
            assertThat(Games.save(one, unfinished()).orElseThrow())
                    .isNotEqualTo(Games.save(other, unfinished()).orElseThrow());
            assertThat(resume(folder)).isEmpty();
        }
        assertThat(resume(folder)).isPresent();
        assertThat(folder.newestFinished(warnings::add)).isEmpty();
    }

    @Test
    void noGameIsEverDeletedAndTheOneThatEndedLastIsTheNewestWhateverTheClockSays() throws Exception {
        for (int number = 1; number <= 103; number++) {
            Records.write(path.resolve("game-20200101-000000-" + number + ".txt"), Records.played(4, number));
        }
        StateFolder folder = new StateFolder(path, InstantSource.fixed(Instant.EPOCH));
        try (Saver saver = Saver.in(Optional.of(folder))) {
            Games.save(saver, Records.played(4, 0));
        }
        assertThat(folder.newestFinished(warnings::add)
                        .orElseThrow()
                        .games()
                        .get(0)
                        .deal()
                        .seed())
                .isZero();
        assertThat(path.toFile().list()).hasSize(105);
    }

    @Test
    void aNewerFileThatIsNoRecordOfOursDoesNotBlockResuming() throws Exception {
        Path good = Records.write(path.resolve("game-20200101-000000.txt"), unfinished());
        Files.write(path.resolve("game-20200101-000001.txt"), new byte[300]);
        Files.writeString(path.resolve("game-20200101-000002.txt"), "wumpus record 5\n");
        assertThat(resume(new StateFolder(path, InstantSource.system()))).contains(good);
    }

    @Test
    void blankLinesHideNoRecordAndADamagedOneIsNamedAndPassedOver() throws Exception {
        Path open = Records.write(path.resolve("game-20200101-000000.txt"), unfinished());
        Path finished = Records.write(path.resolve("game-20200101-000001.txt"), Records.played(4, 1));
        for (Path file : List.of(open, finished)) {
            Files.setLastModifiedTime(
                    Files.writeString(file, "\n" + Files.readString(file) + "\n".repeat(200)), FileTime.fromMillis(0));
        }
        Files.writeString(path.resolve("game-20200101-000002.txt"), "wumpus record 1\nnonsense\n");
        StateFolder folder = new StateFolder(path, InstantSource.system());
        assertThat(resume(folder)).contains(open);
        assertThat(folder.newestFinished(warnings::add).map(RecordFile::path)).contains(finished);
        assertThat(warnings).hasSize(2).allMatch(warning -> warning.contains("000002.txt, line 2"));
    }

    @Test
    void aResumedGameIsTakenBeforeItsFirstAction() throws Exception {
        Records.write(path.resolve("game-20200101-000000.txt"), unfinished());
        StateFolder folder = new StateFolder(path, InstantSource.system());
        Saver first = Saver.in(Optional.empty());
        assertThat(first.resumeNewest(folder, warnings::add)).isPresent();
        assertThat(resume(folder)).isEmpty();
        first.close();
        assertThat(resume(folder)).isPresent();
    }

    @ParameterizedTest
    @ValueSource(strings = {"replaced", "deleted", "emptied"})
    void everyTurnIsThereWhateverIsDoneToTheFileDuringPlay(String how) throws Exception {
        SavedGame game = Records.played(10, 1);
        Path file = path.resolve("record.txt");
        try (Saver saver = Saver.to(file)) {
            Games.save(saver, game.at(game.journal().before()));
            switch (how) {
                case "replaced" ->
                    Files.move(Files.copy(file, path.resolve("edited")), file, StandardCopyOption.REPLACE_EXISTING);
                case "deleted" -> Files.delete(file);
                default -> Files.writeString(file, "");
            }
            Games.save(saver, game);
        }
        assertThat(file).hasSameBinaryContentAs(Records.write(path.resolve("whole"), game));
    }

    @Test
    void afterAFailedWriteTheNextThatWorksMakesUpForIt() throws Exception {
        Path blocked = Files.createFile(path.resolve("wumpus"));
        StateFolder folder = new StateFolder(blocked, InstantSource.system());
        SavedGame game = unfinished();
        try (Saver saver = Saver.in(Optional.of(folder))) {
            assertThat(Games.save(saver, game.at(game.journal().before()))).isEmpty();
            Files.delete(blocked);
            Games.save(saver, game);
        }
        assertThat(Caves.observations(RecordFile.read(resume(folder).orElseThrow())
                        .games()
                        .get(0)
                        .journal()))
                .isEqualTo(Caves.observations(game.journal()));
    }

    private static SavedGame unfinished() {
        SavedGame game = Records.played(10, 1);
        return game.at(game.journal().before());
    }

    /** Returns the record that would be resumed. */
    private Optional<Path> resume(StateFolder folder) throws BadFileException {
        try (Saver saver = Saver.in(Optional.empty())) {
            return saver.resumeNewest(folder, warnings::add).flatMap(game -> Games.save(saver, game));
        }
    }
}
