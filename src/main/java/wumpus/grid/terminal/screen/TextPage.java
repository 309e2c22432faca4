package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;

/** Sections of text in the middle of the window. Each starts a new page, and takes several if the window is small. */
final class TextPage {
    private final Screen screen;
    private final List<List<Paragraph>> sections;
    private int page;

    TextPage(Screen screen, List<List<Paragraph>> sections) {
        this.screen = screen;
        this.sections = sections;
    }

    /** Shows the pages until the player closes them, or goes on from the last. */
    void read() {
        Keys.ask(this::keys, line -> screen.ask((width, height) -> draw(width, height, line), Screen.FOREVER));
    }

    private Keys<Void> keys() {
        int count = pages(WindowLayout.page(screen.width(), screen.height())).size();
        String next = "Space or Enter or Tab";
        return page + 1 >= count
                ? new Keys<Void>().close("Esc or " + next, "back")
                : new Keys<Void>()
                        .run(next, "more " + (page + 1) + "/" + count, "", key -> page++)
                        .close("Esc", "back");
    }

    private Canvas draw(int width, int height, BottomLine keys) {
        Canvas canvas = WindowLayout.page(width, height);
        List<List<Paragraph>> pages = pages(canvas);
        int y = 0;
        for (Paragraph line : pages.get(Math.min(page, pages.size() - 1))) {
            line.draw(canvas, 1, y++);
        }
        keys.draw(canvas);
        return canvas;
    }

    private List<List<Paragraph>> pages(Canvas canvas) {
        List<List<Paragraph>> pages = new ArrayList<>();
        for (List<Paragraph> section : sections) {
            pages.addAll(Paragraph.pages(Paragraph.lines(section, canvas.width() - 1, false), canvas.height() - 1));
        }
        return pages;
    }
}
