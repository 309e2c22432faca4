package wumpus.tooling.handin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.Fuzz;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.text.Locales;

class UnpackerTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"../out.py", "a/../../../out.py", "..\\out.py", "/out.py", "C:\\out.py"})
    void aPathThatLeadsOutIsRefusedAndNothingIsWrittenThere(String path) throws IOException {
        assertRefused(Zips.of(path, "x"), "leads out of the submission");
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
                .hasMessage("the link 'agent.py' leads out of the submission");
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
    void anArchiveIsNotCountedAsWellAsItsFiles() throws IOException {
        byte[] noise = new byte[26 << 20];
        new Random(1).nextBytes(noise);
        new Unpacker().copy(work("work.zip", Zips.of("big", noise)), folder.resolve("copy"));
        assertThat(folder.resolve("copy/work.zip-opened/big")).hasSize(noise.length);
    }

    @ParameterizedTest
    @ValueSource(strings = {"work.zip", "work.tgz"})
    void aDamagedArchiveGivesANoteOrItsTrueContent(String name) throws IOException {
        Object[] entries = {"lab/agent.py", "print(1)\n".repeat(20), "lab/inner.zip", Zips.of("notes.txt", "hello")};
        byte[] whole = name.endsWith("zip") ? Zips.of(entries) : Zips.tarball(entries);
        int refused = 0;
        for (int seed = 0; seed < 300; seed++) {
            Dice dice = new SplitMix(seed);
            byte[] bytes = Arrays.copyOf(whole, dice.chance(1, 8) ? 1 + dice.below(whole.length) : whole.length);
            for (int edits = 1 + dice.below(3); edits > 0; edits--) {
                bytes[dice.below(bytes.length)] = (byte) dice.below(128);
            }
            Path copy = folder.resolve("copy" + seed);
            try {
                new Unpacker().copy(work(name, bytes), copy);
                Path agent = copy.resolve(name + "/lab/agent.py");
                assertThat(!Files.exists(agent) || Files.readString(agent).equals(entries[1]))
                        .as("seed " + seed)
                        .isTrue();
            } catch (SubmissionException note) {
                Fuzz.assertFitToPrint(note.getMessage());
                refused++;
            } catch (InvalidPathException locale) {
                assertThat(Locales.limitsFileNames()).isTrue();
            }
        }
        assertThat(refused).isGreaterThan(100);
    }

    private Map<String, Item> work(String name, byte[] bytes) throws IOException {
        return Map.of(name, new Item.OnDisk(Files.write(folder.resolve(name), bytes), folder.toRealPath()));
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
                "archives are nested more than 3 deep");
    }

    private void assertRefused(byte[] zip, String note) throws IOException {
        Item item = new Item.OnDisk(Files.write(folder.resolve("work.zip"), zip), folder.toRealPath());
        assertThatThrownBy(() -> new Unpacker().copy(Map.of("work.zip", item), folder.resolve("private/copy")))
                .isInstanceOf(SubmissionException.class)
                .hasMessageContaining(note);
    }
}
