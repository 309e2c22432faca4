package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Level;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.Text;

/** Offers a puzzle of each level, the two dailies, the lessons, and the player's stats. */
final class PuzzleMenu {
    /** A line of the menu. Its key picks it, and so does its number. */
    private record Item(char key, String text, Next next) {}

    private PuzzleMenu() {}

    /** Shows the menu beside a map, and returns the choice, unless the player goes back. */
    static Optional<Next> ask(Screen screen, ScreenState state, View behind) {
        List<Item> items = items();
        List<Paragraph> words = new ArrayList<>(List.of(Paragraph.strong("Puzzles never need a guess.")));

        for (Item item : items) {
            words.add(new Paragraph("" + item.key(), item.text(), Ink.PLAIN, Paper.NONE, List.of()));
        }
        words.add(new Paragraph("s", "Your stats", Ink.PLAIN, Paper.NONE, List.of()));
        View menu = behind.saying(words).with(KeyLine.of("Letters choose", "Esc back", "q quit"));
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
                TextPage.read(screen, List.of(Paragraph.plain(StatsText.lines(state.stats()))));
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
