package wumpus.grid.player;

import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a summary of a journal up to date, so that a long game is not read again at every turn. If a journal continues
 * the last one, only its new turns are read. Any other journal is read from the start. So the answer depends only on
 * the journal, and an immutable class such as {@link Visits} can hide a cache inside.
 *
 * @param <S> the summary, which is changed in place
 */
public final class JournalCache<S> {
    private final IntFunction<S> blank;
    private final BiConsumer<S, Journal> learn;
    private @Nullable S summary;
    private @Nullable Journal lastRead;

    /** Takes a way to make an empty summary for a size of cave, and a way to add a journal's latest turn to one. */
    public JournalCache(IntFunction<S> blank, BiConsumer<S, Journal> learn) {
        this.blank = blank;
        this.learn = learn;
    }

    /** Returns the summary of a journal. Do not keep it: the next call may change it. */
    public S at(Journal journal) {
        if (summary != null && journal.equals(lastRead)) {
            return summary;
        }
        if (summary == null || lastRead == null || !continues(journal, lastRead)) {
            summary = blank.apply(journal.size());
            lastRead = null;
        }
        for (Journal page : journal.from(lastRead == null ? 0 : lastRead.turn() + 1)) {
            learn.accept(summary, page);
        }
        lastRead = journal;
        return summary;
    }

    /** Tells whether {@code later} is {@code earlier} with zero or more turns added. */
    private static boolean continues(Journal later, Journal earlier) {
        Journal page = later;
        while (page.turn() > earlier.turn()) {
            page = page.before();
        }
        return page.equals(earlier);
    }
}
