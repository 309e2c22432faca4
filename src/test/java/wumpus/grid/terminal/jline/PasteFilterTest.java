package wumpus.grid.terminal.jline;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasteFilterTest {
    @ParameterizedTest
    @CsvSource({"true, was a", "false, a sword was found"})
    void aPasteWithNoBracketsIsDroppedWhole(boolean windows, String text) {
        assertThat(played(text, windows)).containsExactly(Key.PASTE);
    }

    @Test
    void aFewKeysAtOnceAndAnyNumberOfArrowKeysArePlayed() {
        assertThat(played("fw", true)).containsExactly((int) 'f', (int) 'w');
        assertThat(played("\033[A".repeat(30), true)).hasSize(30).containsOnly(Key.UP);
    }

    @Test
    void keysTypedWhileTheGameIsBusyAreAllPlayed() {
        assertThat(all(new PasteFilter(new Typist(0, "w", 20, "a", 20, "s", 20, "d"), true)))
                .hasSize(4);
    }

    @Test
    void onlyTheBurstIsDroppedWhenTypingGoesOn() {
        assertThat(all(new PasteFilter(new Typist(0, "wasdwasdwa", 20, "s", 20, "d"), false)))
                .containsExactly(Key.PASTE, (int) 's', (int) 'd');
    }

    @Test
    void aPasteThatComesInPiecesIsDroppedToItsEnd() {
        assertThat(all(new PasteFilter(new Typist(0, "a sword was f", 50, "ound", 50, "ed", 500, "fw"), false)))
                .containsExactly(Key.PASTE, Key.PASTE, Key.PASTE, (int) 'f', (int) 'w');
    }

    private static List<Integer> played(String text, boolean windows) {
        NonBlockingPumpReader reader = NonBlocking.nonBlockingPumpReader();
        new PrintWriter(reader.getWriter()).append(text).append('\004').flush();
        return all(new PasteFilter(reader, windows));
    }

    private static List<Integer> all(PasteFilter queue) {
        return Stream.generate(() -> queue.read(Screen.FOREVER).code())
                .takeWhile(key -> key != Key.CLOSED)
                .toList();
    }
}
