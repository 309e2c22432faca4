package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.words.RulesText;

/** The rules and the keys. They fit one page at 80x24, and take several in a smaller window. */
record HelpPage(int page) implements Screen.Picture {
    private static final String KEYS = """
            Arrows, WASD  move
            Space or f    aim, then a direction fires; Esc cancels
            x             explore: enter every room next to one with no warning
            g             point at a room; Enter walks there, and m marks it
            Mouse         a left click walks there, and a right click marks it
            m             mark your own room as the rope's
            h, o          a nudge, and again for the proof; the odds on the map
            p             puzzles that need no guess, before you move or at an ending
            q             quit; resume goes on with the game
            """;

    /** Shows the pages until a key is pressed on the last. */
    static void read(Screen screen) {
        for (HelpPage help = new HelpPage(0); ; help = new HelpPage(help.page + 1)) {
            int key;
            do {
                key = screen.ask(help, Keys.FOREVER).code();
            } while (key == Key.OTHER);
            if (help.isLast(screen.width(), screen.height()) || key == Key.ESCAPE || key == Key.CLOSED) {
                return;
            }
        }
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        List<Message> lines = lines(width);
        int first = Math.min(page, (lines.size() - 1) / (height - 1)) * (height - 1);
        for (int i = first; i < Math.min(lines.size(), first + height - 1); i++) {
            canvas.write(1, i - first, lines.get(i).text(), lines.get(i).ink());
        }
        canvas.write(
                1, height - 1, isLast(width, height) ? "Any key goes back to the game" : "Any key for more", Ink.FAINT);
        return canvas;
    }

    private boolean isLast(int width, int height) {
        return (page + 1) * (height - 1) >= lines(width).size();
    }

    private static List<Message> lines(int width) {
        List<Message> text = new ArrayList<>(List.of(
                new Message("How to hunt the Wumpus", Ink.STRONG),
                plain(RulesText.GOAL),
                plain("Your rope hangs there. The map never marks it, so remember it."),
                plain(""),
                plain(RulesText.SENSES)));
        for (Percept percept : Percept.values()) {
            char symbol = Notes.symbol(percept);
            text.add(new Message(symbol + " " + RulesText.meaning(percept), Ink.of(symbol)));
        }
        text.addAll(List.of(
                plain("With no stench, wings or breeze, every room next to yours is safe."),
                plain(RulesText.ARROWS),
                plain("")));
        KEYS.lines().forEach(line -> text.add(plain(line)));
        return Message.wrap(text, Math.max(1, Math.min(width, 79) - 1));
    }

    private static Message plain(String text) {
        return new Message(text, Ink.PLAIN);
    }
}
