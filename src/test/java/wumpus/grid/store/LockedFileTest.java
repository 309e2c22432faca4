package wumpus.grid.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LockedFileTest {
    @TempDir
    Path folder;

    @Test
    void aRewriteKeepsThePermissions() throws IOException {
        Path path = Files.createFile(
                folder.resolve("game.txt"),
                PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        try (LockedFile file = LockedFile.open(path)) {
            file.replace("new");
        }

        assertThat(path).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
                .isEqualTo("rw-------");
    }

    @Test
    void aFolderThatIsMadeForAGameOrMadeAgainDuringItIsPrivate() throws IOException {
        Path state = folder.resolve("wumpus");
        try (LockedFile file = LockedFile.createIn(state, "game")) {
            assertThat(Files.getPosixFilePermissions(state)).isEqualTo(PosixFilePermissions.fromString("rwx------"));

            Files.delete(file.path());
            Files.delete(state);
            file.replace("new");
            assertThat(Files.getPosixFilePermissions(state)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        }
    }

    @Test
    void aFolderThatExistsKeepsItsPermissions() throws IOException {
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-x---"));
        LockedFile.createIn(folder, "game").close();
        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwxr-x---"));
    }

    @Test
    void theNextGameDeletesWhatAKilledRewriteLeftAndNothingElse() throws IOException {
        Files.createFile(folder.resolve(".4711-123456789012.tmp"));
        Files.createFile(folder.resolve(".1-2.tmp"));

        LockedFile.create(folder.resolve("game.txt")).close();

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("game.txt", ".1-2.tmp");
    }

    @Test
    void aRewriteThatFailsKeepsTheOldTextAndTheLock() throws IOException {
        Path path = Files.writeString(folder.resolve("game.txt"), "old");
        try (LockedFile file = LockedFile.open(path)) {
            path.toFile().setReadOnly();
            // The administrator may write to any file, so the text is also too long.
            assertThatThrownBy(() -> file.replace("x".repeat(Files.isWritable(path) ? 21 << 20 : 1)))
                    .isInstanceOf(IOException.class);
            path.toFile().setWritable(true);

            assertThatThrownBy(() -> LockedFile.open(path)).isInstanceOf(LockedFile.InUseException.class);
        }
        assertThat(path).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("game.txt");
    }
}
