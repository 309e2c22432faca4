package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;

/**
 * The keys of one page, as a table. The table says what each key does, makes the bottom line, and makes the help, so
 * these cannot differ. On every page, q quits.
 *
 * @param <T> what the page asks for
 */
final class Keys<T> {
    /**
     * One line of the table.
     *
     * @param names one or more names of keys, as in "Space or f". See {@link Key#is}.
     * @param label a word or two for the bottom line, or "" to leave it out there
     * @param help a longer text for the help, or "" to use the label
     * @param action returns the page's answer, or nothing to stay on the page
     */
    record Row<T>(String names, String label, String help, Function<Key, Optional<T>> action) {}

    private final List<Row<T>> rows = new ArrayList<>();
    private boolean isClosed;

    /**
     * Shows a page until it has an answer. Returns nothing if the player closes it or quits. A key that quits is then
     * read again by the page before.
     *
     * @param table makes the table again for each key, because it may change
     * @param page shows the page with a bottom line, and waits for a key
     */
    static <T> Optional<T> ask(Supplier<Keys<T>> table, Function<BottomLine, Key> page) {
        while (true) {
            Keys<T> keys = table.get();
            Key key = page.apply(keys.bottomLine());
            Optional<T> answer = key.quits() ? Optional.empty() : keys.press(key);
            if (answer.isPresent() || key.quits() || keys.isClosed) {
                return answer;
            }
        }
    }

    /** Adds a key that may give the page's answer. If two rows have the same key, the first counts. */
    Keys<T> add(String names, String label, String help, Function<Key, Optional<T>> action) {
        rows.add(new Row<>(names, label, help, action));
        return this;
    }

    /** Adds a key that always gives the same answer. */
    Keys<T> answer(String names, String label, String help, T answer) {
        return add(names, label, help, key -> Optional.of(answer));
    }

    /** Adds a key after which the page stays. */
    Keys<T> run(String names, String label, String help, Consumer<Key> action) {
        return add(names, label, help, key -> {
            action.accept(key);
            return Optional.empty();
        });
    }

    /** Adds a key that closes the page with no answer. */
    Keys<T> close(String names, String label) {
        return run(names, label, "", key -> isClosed = true);
    }

    /** Adds the key for the help, which lists this table. */
    Keys<T> help(Screen screen) {
        return run("?", "help", "this help", key -> HelpPage.read(screen, rows));
    }

    BottomLine bottomLine() {
        List<String> items = new ArrayList<>();
        for (Row<T> row : rows) {
            if (!row.label().isEmpty()) {
                items.add(row.names().split(" ", 2)[0] + " " + row.label());
            }
        }
        items.add(BottomLine.QUIT);
        return new BottomLine(items);
    }

    private Optional<T> press(Key key) {
        for (Row<T> row : rows) {
            if (Stream.of(row.names().split(" or ", -1)).anyMatch(key::is)) {
                return row.action().apply(key);
            }
        }
        return Optional.empty();
    }
}
