package wumpus.grid.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import wumpus.Fuzz;
import wumpus.grid.cavefile.CaveFile;
import wumpus.grid.coach.Review;
import wumpus.grid.game.Deal;
import wumpus.text.BadFileException;

class FileFuzzTest {
    private static final List<Charset> CHARSETS = List.of(UTF_8, ISO_8859_1, UTF_16LE);

    @TempDir
    Path folder;

    private interface Parser {
        void read(Path file) throws BadFileException;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A title\n# A comment\n. . W .\nP . . G\n. B * P\n. . B .\n",
                "Turn 1\n+-+-+-+-+\n| |~|W| |\n+-+-+-+-+\n|P|.| |G|\n+-+-+-+-+\n| |B|*|P|\n+-+-+-+-+\n| | |B| |\n+-+-+-+-+\nArrows: 3\n",
                ",,W,\r\nP,,,G\r\n,\"B\",*,P\r\n,,B,\r\n,,,\r\n"
            })
    void aMangledCaveFileIsPlayableOrClearlyRefused(String sample) throws IOException {
        fuzz(sample, file -> Deal.first(CaveFile.read(file), 1).start());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "record-v1.txt",
                "record-v2.txt",
                "record-v3.txt",
                "release-50abf59/wumpus/game-20261221-091001.txt"
            })
    void aMangledRecordIsReviewableOrClearlyRefused(String name) throws IOException {
        fuzz(
                Files.readString(Path.of("src/test/resources", name)),
                file -> RecordFile.read(file).games().forEach(game -> Review.of(game.journal())));
    }

    private void fuzz(String sample, Parser parser) throws IOException {
        int read = 0;
        int refused = 0;
        for (String mutant : Fuzz.mutants(sample, 1_500).toList()) {
            Path file = Files.write(
                    folder.resolve("mutant"), mutant.getBytes(CHARSETS.get((read + refused) % CHARSETS.size())));
            try {
                parser.read(file);
                read++;
            } catch (BadFileException refusal) {
                Fuzz.assertFitToPrint(refusal.getMessage());
                assertThat(refusal).hasMessageContaining("mutant, line ");
                refused++;
            }
        }
        assertThat(List.of(read, refused)).allMatch(count -> count > 20);
    }
}
