package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.terminal.Canvas;
import wumpus.grid.terminal.Ink;

/** Teaches the game: on one screen at 80x24, and a screenful at a time in a smaller window. */
final class HelpPage {
    private static final List<Message> TEXT = List.of(
            new Message("How to hunt the Wumpus", Ink.STRONG),
            plain("Kill the Wumpus, pick up its gold, and get back to the room where you started."),
            plain("Your rope hangs there. The map never marks it, so remember it."),
            plain(""),
            plain("You sense what is in the four rooms next to yours, but not in which one."),
            new Message("% stench   The Wumpus. It eats you.", Ink.WUMPUS),
            new Message("^ wings    Bats, in two rooms. They drop you in any other room.", Ink.BATS),
            new Message("~ breeze   A pit, one of two. You fall and die.", Ink.PIT),
            new Message("$ glimmer  The gold. Walk in to pick it up.", Ink.GOLD),
            plain("With no stench, wings or breeze, every room next to yours is safe."),
            plain(""),
            plain("You have three arrows. Each flies three rooms in a straight line. After a miss"
                    + " the Wumpus usually moves, even to a room you have seen, and old stench notes"
                    + " turn into ?. Miss with the last arrow and you lose."),
            plain(""),
            new Message("Keys", Ink.STRONG),
            plain("Arrows or W A S D    move"),
            plain("Space or f           aim, then a direction fires; Esc cancels"),
            plain("h                    a hint: what the AI would do, and why"),
            plain("o                    the odds on the map, on or off"),
            plain("q                    quit"));

    private int firstLine;
    private int nextPage;

    private HelpPage() {}

    /** Shows the pages until a key is pressed on the last. */
    static void read(Screen screen) {
        HelpPage help = new HelpPage();
        int key;
        do {
            help.firstLine = help.nextPage;
            key = screen.ask(help::draw, Keys.FOREVER);
        } while (help.nextPage > help.firstLine && key != Keys.ESCAPE && key != Keys.CLOSED);
    }

    /** Draws a page, and notes where the next one starts in a window of this size: 0 if there is none. */
    private Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        List<Message> lines = Message.wrap(TEXT, Math.min(width, 80) - 1);
        int end = Math.min(lines.size(), firstLine + height - 1);
        for (int i = firstLine; i < end; i++) {
            canvas.write(1, i - firstLine, lines.get(i).text(), lines.get(i).ink());
        }
        nextPage = end < lines.size() ? end : 0;
        canvas.write(1, height - 1, nextPage > 0 ? "Any key for more" : "Any key goes back to the game", Ink.FAINT);
        return canvas;
    }

    private static Message plain(String text) {
        return new Message(text, Ink.PLAIN);
    }
}
