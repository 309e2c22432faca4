package wumpus.grid.terminal.jline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KeyReaderTest {
    @Test
    void bothKindsOfArrowKeyAndBothCasesAreRead() {
        assertThat(keys("\033[A\033OB\033[C\033ODWa"))
                .containsExactly(Key.UP, Key.DOWN, Key.RIGHT, Key.LEFT, (int) 'w', (int) 'a');
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033[1;2D", "\033[15~", "\033OS", "\033[[A", "\033d", "\033[<0;10;10m", "\033[M#sd"})
    void anUnknownSequenceIsSwallowedWhole(String sequence) {
        assertThat(keys(sequence + "s")).containsExactly(Key.OTHER, (int) 's');
    }

    @Test
    void aSequenceThatASlowLinkSplitsIsOneKeyAndNeverALetter() {
        assertThat(read(new Typist(0, "\033", 200, "[D", 0, "\033[", 200, "D"))).containsExactly(Key.LEFT, Key.LEFT);
        assertThat(read(new Typist(0, "\033", 900, "[D"))).containsExactly(Key.ESCAPE, Key.OTHER, Key.OTHER);
        assertThat(read(new Typist(0, "\033", 900, "OA", 900, "\033[", 900, "D", 50, "s")))
                .filteredOn(key -> key != Key.OTHER)
                .containsExactly(Key.ESCAPE, (int) 's');
    }

    @Test
    void aLetterThatIsTypedSoonAfterEscapeIsPlayed() {
        assertThat(read(new Typist(0, "\033", 100, "d"))).containsExactly(Key.ESCAPE, (int) 'd');
    }

    @Test
    void aPasteIsIgnoredWhole() {
        assertThat(keys("\033[200~was a\n\033[A quiet\033\033[201~s")).containsExactly(Key.PASTE, (int) 's');
    }

    @Test
    void escapeBeforeASequenceIsEscape() {
        assertThat(keys("\033\033[A")).containsExactly(Key.ESCAPE, Key.UP);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\033[<2;65;5M", "\033[M\"a%"})
    void aClickIsReadInEitherForm(String sequence) {
        assertThat(new KeyReader(NonBlocking.nonBlocking("test", new StringReader(sequence)), false).read())
                .isEqualTo(new Key(Key.RIGHT_CLICK, 64, 4, false));
    }

    @Test
    void onWindowsTheRightButtonHasAnotherNumber() {
        KeyReader keys = new KeyReader(NonBlocking.nonBlocking("test", new StringReader("\033[M!a%\033[M\"a%")), true);

        assertThat(List.of(keys.read().code(), keys.read().code())).containsExactly(Key.RIGHT_CLICK, Key.OTHER);
    }

    private static List<Integer> keys(String typed) {
        return read(new Typist(0, typed));
    }

    private static List<Integer> read(Typist typist) {
        KeyReader keys = new KeyReader(typist, false);
        return Stream.generate(() -> keys.read().code())
                .takeWhile(key -> key != Key.CLOSED)
                .toList();
    }
}
