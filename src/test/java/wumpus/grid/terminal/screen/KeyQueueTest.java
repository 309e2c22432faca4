package wumpus.grid.terminal.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.Stream;
import org.jline.utils.NonBlocking;
import org.jline.utils.NonBlockingPumpReader;
import org.jline.utils.NonBlockingReader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyQueueTest {
    @ParameterizedTest
    @CsvSource({"true, was a", "false, a sword was found"})
    void aPasteWithNoBracketsIsDroppedWhole(boolean windows, String text) {
        assertThat(played(text, windows)).isEmpty();
    }

    @Test
    void aFewKeysAtOnceAndAnyNumberOfArrowKeysArePlayed() {
        assertThat(played("fw", true)).containsExactly((int) 'f', (int) 'w');
        assertThat(played("\033[A".repeat(30), true)).hasSize(30).containsOnly(Key.UP);
    }

    @Test
    void keysTypedWhileTheGameIsBusyAreAllPlayed() {
        KeyQueue queue = new KeyQueue(new Typist("wasd wasd wasd"), true);

        assertThat(all(queue)).hasSize(14);
    }

    /** Gives each key after a gap: a look ahead finds nothing. */
    private static final class Typist extends NonBlockingReader {
        private final PrimitiveIterator.OfInt keys;

        Typist(String text) {
            keys = text.chars().iterator();
        }

        @Override
        protected int read(long timeout, boolean isPeek) {
            return isPeek ? READ_EXPIRED : keys.hasNext() ? keys.nextInt() : EOF;
        }

        @Override
        public int readBuffered(char[] buffer, int offset, int length, long timeout) {
            throw new UnsupportedOperationException();
        }

        @Override
        public void close() {}
    }

    private static List<Integer> played(String text, boolean windows) {
        NonBlockingPumpReader reader = NonBlocking.nonBlockingPumpReader();
        new PrintWriter(reader.getWriter()).append(text).append('\004').flush();
        return all(new KeyQueue(reader, windows));
    }

    private static List<Integer> all(KeyQueue queue) {
        return Stream.generate(() -> queue.read(Screen.FOREVER).code())
                .takeWhile(key -> key != Key.CLOSED)
                .toList();
    }
}
