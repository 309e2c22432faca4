package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/** Sections of text that fill the window. Each starts a new page, and takes several if the window is small. */
record TextPage(List<List<Paragraph>> sections, int page) implements Screen.Picture {
    /** Shows the pages until a key is pressed on the last. */
    static void read(Screen screen, List<List<Paragraph>> sections) {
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
        List<List<Paragraph>> pages = pages(width, height);
        int y = 0;
        for (Paragraph line : pages.get(Math.min(page, pages.size() - 1))) {
            line.draw(canvas, 1, y++);
        }
        canvas.write(
                1,
                height - 1,
                page + 1 >= pages.size() ? "Any key goes back" : "Any key for more; Esc goes back",
                Ink.STRONG);
        return canvas;
    }

    private List<List<Paragraph>> pages(int width, int height) {
        List<List<Paragraph>> pages = new ArrayList<>();
        for (List<Paragraph> section : sections) {
            pages.addAll(Paragraph.pages(
                    Paragraph.lines(section, Math.min(width, Text.LINE_WIDTH) - 1, false), height - 1));
        }
        return pages;
    }
}
