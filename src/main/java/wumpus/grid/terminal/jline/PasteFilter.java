package wumpus.grid.terminal.jline;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * Holds the keys that wait to be played, and drops a paste that the terminal has not marked, which it knows by its speed. A
 * thread reads each key as it comes, so keys that are typed while the game is busy do not look like a paste.
 */
final class PasteFilter {
    /** No two keys are typed as close together as this. */
    private static final long TOGETHER_MILLIS = 3;

    /** A long paste comes in pieces. So for this long after one, even two characters together are a paste. */
    private static final long END_OF_PASTE_MILLIS = 100;

    private static final int MOST_WAITING = 1_000;

    private final KeyReader keys;
    private final int mostTogether;
    private final BlockingQueue<Key> waiting = new ArrayBlockingQueue<>(MOST_WAITING);
    private @Nullable Key next;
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

    /** Waits for a key: {@link Key#NONE} if the time runs out, {@link Key#CLOSED} ever after Ctrl-D or a hang-up. */
    Key read(long millis) {
        await(millis);
        Key key = next == null ? new Key(Key.NONE) : next;
        if (key.code() != Key.CLOSED) {
            next = null;
        }
        return key;
    }

    /** Waits for a key and leaves it to be read. Tells whether one came in time. */
    boolean await(long millis) {
        try {
            next = next == null ? waiting.poll(millis, TimeUnit.MILLISECONDS) : next;
        } catch (InterruptedException e) {
            next = new Key(Key.CLOSED);
        }
        return next != null;
    }

    private void readAll() {
        try {
            while (true) {
                for (Key key : readTogether()) {
                    waiting.put(key);
                    if (key.code() == Key.CLOSED) {
                        return;
                    }
                }
            }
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
        } while (key.code() != Key.CLOSED && characters > 0 && keys.await(TOGETHER_MILLIS));
        return together;
    }
}
