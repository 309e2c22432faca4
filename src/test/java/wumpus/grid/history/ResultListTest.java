package wumpus.grid.history;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ResultListTest {
    private static final ListEntry OLD = new ListEntry("game-20270105-183012.txt", 100, true, List.of());
    private static final ListEntry NEW = new ListEntry("game-20270106-183012.txt", 200, false, List.of());

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE"})
    void aListInUtf16IsReadAndThenWrittenAsUtf8(String encoding) throws IOException {
        Path file = Files.write(folder.resolve(ResultList.NAME), OLD.line().getBytes(encoding));

        ResultList list = new ResultList(folder);
        list.append(NEW);
        list.save();

        assertThat(file).hasBinaryContent((OLD.line() + "\n" + NEW.line()).getBytes(UTF_8));
        assertThat(new ResultList(folder).latest()).containsExactly(OLD, NEW);
    }

    @Test
    void undecodableBytesAndOldLineEndingsCostNoLine() throws IOException {
        String text = ("\u00a0" + OLD.line() + NEW.line()).replace('\n', '\r');
        Files.write(folder.resolve(ResultList.NAME), text.getBytes(ISO_8859_1));

        assertThat(new ResultList(folder).latest()).containsExactly(OLD, NEW);
    }
}
