package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;

/** The bottom line, which names the keys that work now. If they do not fit, it drops them from the right, but keeps the last. */
record BottomLine(List<String> items) {
    private static final String GAP = "  ";

    /** Each item is a key and what it does, such as "h hint". */
    static BottomLine of(String... items) {
        return new BottomLine(List.of(items));
    }

    BottomLine after(String first) {
        List<String> all = new ArrayList<>(items);
        all.add(0, first);
        return new BottomLine(all);
    }

    /** Draws it on the last line of a canvas, with each key in bold. */
    void draw(Canvas canvas, int width) {
        List<String> shown = new ArrayList<>(items);
        while (shown.size() > 1 && String.join(GAP, shown).length() > width) {
            shown.remove(shown.size() - 2);
        }
        int x = width >= 70 && String.join(GAP, shown).length() < width ? 1 : 0;
        for (String item : shown) {
            canvas.write(x, canvas.height() - 1, item, Ink.PLAIN);
            canvas.write(x, canvas.height() - 1, item.split(" ", 2)[0], Ink.STRONG);
            x += item.length() + GAP.length();
        }
    }
}
