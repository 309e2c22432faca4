package wumpus.grid.player;

import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a summary of a journal up to date. Asked about a later page of the same game, it reads only the new turns;
 * asked about any other journal, it starts again. The answer thus depends on the journal alone. A class that offers an
 * unchanging view of a journal holds one of these privately, and asks it anew for each question.
 *
 * @param <S> the summary, which is changed in place
 */
public final class JournalCache<S> {
    private final IntFunction<S> blank;
    private final BiConsumer<S, Journal> learn;
    private @Nullable S summary;
    private @Nullable Journal read;

    /** Takes a way to make an empty summary for a size of cave, and a way to add a journal's latest turn to one. */
    public JournalCache(IntFunction<S> blank, BiConsumer<S, Journal> learn) {
        this.blank = blank;
        this.learn = learn;
    }

    /** Returns the summary of a journal. Read it at once: it is the cache's own. */
    public S at(Journal journal) {
        if (summary != null && journal.equals(read)) {
            return summary;
        }
        if (summary == null || read == null || !continues(journal, read)) {
            summary = blank.apply(journal.size());
            read = null;
        }
        for (Journal page : journal.from(read == null ? 0 : read.turn() + 1)) {
            learn.accept(summary, page);
        }
        read = journal;
        return summary;
    }

    /** Tells whether one journal is another with more turns, or none. */
    private static boolean continues(Journal later, Journal earlier) {
        Journal page = later;
        while (page.turn() > earlier.turn()) {
            page = page.before();
        }
        return page.equals(earlier);
    }
}
