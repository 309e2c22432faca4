package wumpus.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class LinesTest {
    @Test
    void everyKindOfLineEndingWorksAndTheLastLineNeedsNone() throws IOException {
        Lines lines = new Lines(new StringReader("a\r\n\nb\rc"));
        for (String expected : List.of("a", "", "b", "c")) {
            assertThat(lines.next()).contains(expected);
        }
        assertThat(lines.next()).isEmpty();
    }

    @Test
    void aLineOverTheLimitIsRefusedOnceAndSkippedWhole() throws IOException {
        Lines lines = new Lines(new StringReader("x".repeat(4096) + "\n" + "y".repeat(4097) + "\nz"));
        assertThat(lines.next()).contains("x".repeat(4096));
        assertThatThrownBy(lines::next).isInstanceOf(Lines.TooLongException.class);
        assertThat(lines.next()).contains("z");
    }
}
