package wumpus.grid.terminal.jline;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jline.utils.NonBlockingReader;

/** A keyboard on a clock of its own, so that no test has to wait. */
final class Typist extends NonBlockingReader {
    private final Deque<long[]> timesAndLetters = new ArrayDeque<>();
    private long now;

    /** The arguments are a pause in milliseconds, the text that then comes all at once, another pause, and so on. */
    Typist(Object... script) {
        long time = 0;
        for (int i = 0; i < script.length; i += 2) {
            time += (Integer) script[i];
            for (char letter : ((String) script[i + 1]).toCharArray()) {
                timesAndLetters.add(new long[] {time, letter});
            }
        }
    }

    @Override
    protected int read(long timeout, boolean isPeek) {
        if (timesAndLetters.isEmpty()) {
            return EOF;
        } else if (timeout > 0 && timesAndLetters.element()[0] > now + timeout) {
            now += timeout;
            return READ_EXPIRED;
        }
        now = Math.max(now, timesAndLetters.element()[0]);
        return (int) (isPeek ? timesAndLetters.element() : timesAndLetters.remove())[1];
    }

    @Override
    public int readBuffered(char[] buffer, int offset, int length, long timeout) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void close() {}
}
