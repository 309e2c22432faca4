package wumpus.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UnpackerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"../out.py", "a/../../../out.py", "..\\out.py", "/out.py", "C:\\out.py"})
    void aPathThatLeadsOutIsRefusedAndNothingIsWrittenThere(String path) throws IOException {
        assertRefused(Zips.of(path, "x"), "leads out of her folder");
        try (Stream<Path> all = Files.walk(folder)) {
            assertThat(all).noneMatch(file -> file.endsWith("out.py"));
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToANeighboursWorkIsRefused() throws IOException {
        Zips.unpacked(folder, "class/ada/agent.py", "x", "class/bo/notes.txt", "");
        Files.createSymbolicLink(folder.resolve("class/bo/agent.py"), Path.of("../ada/agent.py"));
        Item bo = new Item.OnDisk(folder.resolve("class/bo"), folder).asBoundary();

        assertThatThrownBy(() -> new Unpacker().copy(Map.of("", bo), folder.resolve("copy")))
                .hasMessage("the link 'agent.py' leads out of her folder");
    }

    @Test
    void aBrokenZipIsNamed() throws IOException {
        assertRefused(Arrays.copyOf(Zips.of("agent.py", "x"), 40), "the zip 'work.zip' cannot be opened");
    }

    @Test
    void aSmallZipThatUnpacksToTooMuchIsRefused() throws IOException {
        assertRefused(Zips.of("big", new byte[51 << 20]), "over 50 MB");
    }

    @Test
    void tooManyFilesAreRefused() throws IOException {
        assertRefused(
                Zips.of(IntStream.range(0, 2_001)
                        .boxed()
                        .flatMap(number -> Stream.of("f" + number, ""))
                        .toArray()),
                "more than 2000 files");
    }

    @Test
    void deepFoldersAreRefused() throws IOException {
        assertRefused(Zips.of("a/".repeat(25) + "agent.py", ""), "folders are nested more than 20 deep");
    }

    @Test
    void deepZipsAreRefused() throws IOException {
        assertRefused(
                Zips.of("a.zip", Zips.of("b.zip", Zips.of("c.zip", Zips.of("agent.py", "")))),
                "zips are nested more than 3 deep");
    }

    private void assertRefused(byte[] zip, String note) throws IOException {
        Item item = new Item.OnDisk(Files.write(folder.resolve("work.zip"), zip), folder.toRealPath());
        assertThatThrownBy(() -> new Unpacker().copy(Map.of("work.zip", item), folder.resolve("private/copy")))
                .isInstanceOf(WorkException.class)
                .hasMessageContaining(note);
    }
}
