package wumpus.grid.history;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.InstantSource;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.grid.player.Level;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void namesAndValuesAreReadWhateverTheirCase() throws IOException {
        store("map=Off\nlevel=Hard\nCandidates = ON\nlesson1=Done\n");

        assertThat(open().showsMap()).isFalse();
        assertThat(open().level()).isEqualTo(Level.HARD);
        assertThat(open().showsCandidates()).isTrue();
        assertThat(open().isDone(1)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"note=C:\\users\\me", "note=C:\\games\\", "level=\\u12"})
    void aBadLineCostsThatLineAlone(String line) throws IOException {
        store("lesson1=done\n" + line + "\nlesson2=done\n");

        open().setSize(8);

        assertThat(open().isDone(1)).isTrue();
        assertThat(open().isDone(2)).isTrue();
        assertThat(open().size()).isEqualTo(8);
    }

    @Test
    void aSaveChangesOnlyTheLineOfItsSetting() throws IOException {
        Path file = store("# Zoë's\nSize = 7\nnote=C:\\users\\me\n");
        open().setSize(8);
        assertThat(Files.readString(file)).isEqualTo("# Zoë's\nnote=C:\\users\\me\nsize=8\n");
    }

    @Test
    void utf16WithNoByteOrderMarkIsRead() throws IOException {
        Files.write(store(""), "size=8\r\n".getBytes(UTF_16LE));
        assertThat(open().size()).isEqualTo(8);
    }

    @Test
    void aReadOnlyFileIsRead() throws IOException {
        assertThat(store("size=8\n").toFile().setReadOnly()).isTrue();
        assertThat(open().size()).isEqualTo(8);
    }

    @Test
    void aSaveNeverWritesIntoTheOldFile() throws IOException {
        Path old = Files.createLink(folder.resolve("old"), store("size=8\n"));

        open().setSize(9);

        assertThat(old).hasContent("size=8\n");
        assertThat(open().size()).isEqualTo(9);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("old", "settings.properties");
    }

    @Test
    void aSaveThatFailsKeepsTheOldFileAndTheChoiceLastsForThisRun() throws IOException {
        Path file = store("size=8\n");
        Preferences preferences = open();
        try (FileChannel otherWindow = FileChannel.open(file, StandardOpenOption.WRITE)) {
            assertThat(otherWindow.tryLock()).isNotNull();
            preferences.setSize(9);
        }

        assertThat(file).hasContent("size=8\n");
        assertThat(preferences.size()).isEqualTo(9);
    }

    @Test
    void aFileTooLargeToReadIsNotReplaced() throws IOException {
        Path file = store("lesson1=done\n" + "#".repeat(1 << 20));
        long size = Files.size(file);

        open().setSize(9);

        assertThat(file).hasSize(size);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFolderThatIsMadeForTheSettingsIsPrivate() throws IOException {
        Path state = folder.resolve("wumpus");

        new Preferences(Optional.of(new StateFolder(state, InstantSource.system()))).setSize(9);

        assertThat(Files.getPosixFilePermissions(state)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    private Path store(String text) throws IOException {
        return Files.writeString(folder.resolve("settings.properties"), text);
    }

    private Preferences open() {
        return new Preferences(Optional.of(new StateFolder(folder, InstantSource.system())));
    }
}
