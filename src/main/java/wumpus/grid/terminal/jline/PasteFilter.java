package wumpus.grid.terminal.jline;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jline.utils.NonBlockingReader;

/**
 * Queues the keys, and drops pasted text that the terminal has not marked as a paste. It detects such text by its
 * speed. A thread reads each key as it comes, so keys that are typed while the game is busy do not look like a paste.
 */
final class PasteFilter {
    /** No two keys are typed as close together as this. */
    private static final long TOGETHER_MILLIS = 3;

    /** A long paste comes in pieces. So for this long after one, even two characters together are a paste. */
    private static final long END_OF_PASTE_MILLIS = 100;

    /** Other keys and clicks belong together only if they are there at once, as the arrow keys that a wheel sends are. */
    private static final long AT_ONCE_MILLIS = 1;

    private static final int MOST_WAITING = 1_000;

    private final KeyReader keys;
    private final int mostTogether;

    /** Keys that came together are handed over together. So the game knows of the later ones before it draws. */
    private final BlockingQueue<List<Key>> waiting = new ArrayBlockingQueue<>(MOST_WAITING);

    private final Deque<Key> next = new ArrayDeque<>();
    private boolean justAfterAPaste;

    /** The terminal must be in raw mode. */
    PasteFilter(NonBlockingReader reader, boolean windows) {
        keys = new KeyReader(reader, windows);
        // More keys than this at the same moment count as a paste. The limit is low on Windows, which does not say when
        // text is pasted. Other terminals mostly do say so, and a slow network may bring them several typed keys at
        // once.
        mostTogether = windows ? 2 : 8;
        Thread thread = new Thread(this::readAll, "keys");
        thread.setDaemon(true);
        thread.start();
    }

    /** Waits for a key: {@link Key#NONE} if the time runs out. A key that quits stays, so that every open page reads it. */
    Key read(long millis) {
        if (!await(millis)) {
            return new Key(Key.NONE);
        }
        return next.element().quits() ? next.element() : next.remove();
    }

    /** Waits for a key and leaves it to be read. Tells whether one came in time. */
    boolean await(long millis) {
        try {
            List<Key> more = next.isEmpty() ? waiting.poll(millis, TimeUnit.MILLISECONDS) : null;
            if (more != null) {
                next.addAll(more);
            }
        } catch (InterruptedException e) {
            next.add(new Key(Key.CLOSED));
        }
        return !next.isEmpty();
    }

    private void readAll() {
        try {
            List<Key> together;
            do {
                together = readTogether();
                waiting.put(together);
            } while (together.get(together.size() - 1).code() != Key.CLOSED);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Returns the next keys that come together. A paste is one {@link Key#PASTE}. */
    private List<Key> readTogether() {
        int most = justAfterAPaste && keys.await(END_OF_PASTE_MILLIS) ? 1 : mostTogether;
        List<Key> together = new ArrayList<>();
        int characters = 0;
        Key key;
        do {
            key = keys.read();
            characters += key.isCharacter() ? 1 : 0;
            justAfterAPaste = characters > most;
            if (justAfterAPaste) {
                together.clear();
                together.add(new Key(Key.PASTE));
            }
            if (!justAfterAPaste || key.code() == Key.CLOSED) {
                together.add(key);
            }
        } while (key.code() != Key.CLOSED
                && together.size() < MOST_WAITING
                && keys.await(characters > 0 ? TOGETHER_MILLIS : AT_ONCE_MILLIS));
        return together;
    }
}
