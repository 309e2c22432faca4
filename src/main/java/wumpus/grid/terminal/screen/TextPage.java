package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/** Sections of text that fill the window. Each starts a new page, and takes several if the window is small. */
record TextPage(List<List<Message>> sections, int page) implements Screen.Picture {
    /** Shows the pages until a key is pressed on the last. */
    static void read(Screen screen, List<List<Message>> sections) {
        for (TextPage text = new TextPage(sections, 0); ; text = new TextPage(sections, text.page + 1)) {
            Key key;
            do {
                key = screen.ask(text, Screen.FOREVER);
            } while (!key.isAPress());
            if (text.page + 1 >= text.pages(screen.width(), screen.height()).size()
                    || key.code() == Key.ESCAPE
                    || key.code() == Key.CLOSED) {
                return;
            }
        }
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        List<List<Message>> pages = pages(width, height);
        int y = 0;
        for (Message line : pages.get(Math.min(page, pages.size() - 1))) {
            canvas.write(1, y++, line.text(), line.ink());
        }
        canvas.write(
                1,
                height - 1,
                page + 1 >= pages.size() ? "Any key goes back to the game" : "Any key for more; Esc goes back",
                Ink.FAINT);
        return canvas;
    }

    private List<List<Message>> pages(int width, int height) {
        List<List<Message>> pages = new ArrayList<>();
        for (List<Message> section : sections) {
            List<Message> lines = Message.wrap(section, Math.max(1, Math.min(width, Text.LINE_WIDTH) - 1));
            int length = Math.max(1, height - 1);
            for (int first = 0; first < lines.size(); first += length) {
                pages.add(lines.subList(first, Math.min(lines.size(), first + length)));
            }
        }
        return pages;
    }
}
