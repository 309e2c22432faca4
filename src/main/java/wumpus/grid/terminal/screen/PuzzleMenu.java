package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Level;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.Text;

/** Offers a puzzle of each level, the two dailies, the lessons, and the player's stats. */
final class PuzzleMenu {
    /** A line of the menu. Its key picks it, and so does its number. */
    private record Item(char key, String text, Next next) {}

    private PuzzleMenu() {}

    /** Shows the menu beside a map, and returns the choice, unless the player goes back. */
    static Optional<Next> ask(Screen screen, Board board, View behind) {
        List<Item> items = items();
        List<Message> words = new ArrayList<>(List.of(new Message("Puzzles never need a guess.", Ink.STRONG)));

        for (Item item : items) {
            words.add(new Message(item.key() + "  " + item.text(), Ink.PLAIN));
        }
        words.add(new Message("s  Your stats", Ink.PLAIN));
        View menu = behind.saying(words).with(KeyLine.MENU);
        while (true) {
            Key key = menu.ask(screen, Screen.FOREVER);
            for (int i = 0; i < items.size(); i++) {
                if (key.code() == items.get(i).key() || key.code() == '1' + i) {
                    return Optional.of(items.get(i).next());
                }
            }
            if (key.quits()) {
                return Optional.of(new Next.Quit());
            } else if (key.code() == Key.ESCAPE || key.code() == 'p') {
                return Optional.empty();
            } else if (key.code() == 's') {
                TextPage.read(screen, List.of(Message.plain(StatsText.lines(board.stats()))));
            }
        }
    }

    private static List<Item> items() {
        List<Item> items = new ArrayList<>();
        for (Level level : Level.values()) {

            items.add(new Item(
                    level.key(), Text.capitalize(Text.word(level)) + ": " + level.task(), new Next.NewPuzzle(level)));
        }
        items.add(new Item('t', "Today's warm-up", new Next.Daily(false)));
        items.add(new Item('d', "Today's expert", new Next.Daily(true)));
        items.add(new Item('l', "Lessons: learn how to solve them", new Next.Lessons()));
        return items;
    }
}
