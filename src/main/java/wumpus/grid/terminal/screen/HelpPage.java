package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.words.RulesText;

/** Teaches the game: on one screen at 80x24, and a screenful at a time in a smaller window. */
record HelpPage(int page) implements Screen.Picture {
    private static final String KEYS = """
            Arrows or W A S D    move
            Space or f           aim, then a direction fires; Esc cancels
            h                    a nudge; again, the proof and the move
            o                    the odds on the map, on or off
            q                    quit
            """;

    /** Shows the pages until a key is pressed on the last. */
    static void read(Screen screen) {
        for (HelpPage help = new HelpPage(0); ; help = new HelpPage(help.page + 1)) {
            int key = screen.ask(help, Keys.FOREVER);
            if (help.isLast(screen.width(), screen.height()) || key == Keys.ESCAPE || key == Keys.CLOSED) {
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
            text.add(new Message(
                    String.format(Locale.ROOT, "%c %-8s %s", symbol, percept.word(), RulesText.meaning(percept)),
                    Ink.of(symbol)));
        }
        text.addAll(List.of(
                plain("With no stench, wings or breeze, every room next to yours is safe."),
                plain(""),
                plain(RulesText.ARROWS),
                plain("")));
        KEYS.lines().forEach(line -> text.add(plain(line)));
        return Message.wrap(text, Math.max(1, Math.min(width, 79) - 1));
    }

    private static Message plain(String text) {
        return new Message(text, Ink.PLAIN);
    }
}
