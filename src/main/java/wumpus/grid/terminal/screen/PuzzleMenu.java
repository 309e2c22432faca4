package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Level;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/** Offers a puzzle of each level, and the daily. */
final class PuzzleMenu {
    /** A line of the menu. Its key picks it, and so does its number. */
    private record Item(char key, String name, String text, Next next) {}

    private PuzzleMenu() {}

    /** Shows the menu beside a map, and returns her choice unless she goes back. */
    static Optional<Next> ask(Screen screen, View behind) {
        List<Item> items = items();
        List<Message> words = new ArrayList<>(List.of(new Message("Puzzles never need a guess.", Ink.STRONG)));
        StringBuilder keys = new StringBuilder();
        for (Item item : items) {
            words.add(new Message(item.key() + "  " + item.text(), Ink.PLAIN));
            keys.append(item.key()).append(' ').append(item.name()).append('|');
        }
        View menu = behind.saying(words).with(new KeyLine(keys + "Esc back", keys + "Esc back"));
        while (true) {
            Key key = menu.ask(screen, Keys.FOREVER);
            for (int i = 0; i < items.size(); i++) {
                if (key.code() == items.get(i).key() || key.code() == '1' + i) {
                    return Optional.of(items.get(i).next());
                }
            }
            if (key.quits()) {
                return Optional.of(new Next.Quit());
            } else if (key.code() == Key.ESCAPE || key.code() == 'p') {
                return Optional.empty();
            }
        }
    }

    private static List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Level level : Level.values()) {
            String name = Text.word(level);
            items.add(new Item(
                    level.key(), name, Text.capitalize(name) + ": " + level.task(), new Next.NewPuzzle(level)));
        }
        items.add(new Item('t', "today", "Today's, the same for all", new Next.Daily()));
        return items;
    }
}
