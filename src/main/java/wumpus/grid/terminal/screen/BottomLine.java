package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;

/**
 * The bottom line, which names the keys that work now.
 *
 * @param items each is a key and what it does, such as "h hint"
 */
record BottomLine(List<String> items) {
    static final BottomLine NONE = new BottomLine(List.of());
    static final String QUIT = "q quit";

    private static final String MENU = "Esc menu";
    private static final String HELP = "? help";
    private static final String GAP = "  ";

    BottomLine startingWith(String first) {
        List<String> all = new ArrayList<>(items);
        all.add(0, first);
        return new BottomLine(all);
    }

    /**
     * Draws it on the last line of a canvas, with each key in bold. If the items do not fit, it drops them from the
     * right. It always keeps the key for the menu or, if there is none, the key that quits.
     */
    void draw(Canvas canvas) {
        boolean keepsHelp = items.contains(MENU) || canvas.width() >= 70;
        String wayOut = items.contains(MENU) ? MENU : QUIT;
        List<String> shown = new ArrayList<>(items);
        for (int i = shown.size() - 1; i >= 0 && String.join(GAP, shown).length() > canvas.width(); i--) {
            if (!shown.get(i).equals(wayOut) && !(keepsHelp && shown.get(i).equals(HELP))) {
                shown.remove(i);
            }
        }
        int x = canvas.width() >= 70 && String.join(GAP, shown).length() < canvas.width() ? 1 : 0;
        for (String item : shown) {
            canvas.write(x, canvas.height() - 1, item, Ink.PLAIN);
            canvas.write(x, canvas.height() - 1, item.split(" ", 2)[0], Ink.STRONG);
            x += item.length() + GAP.length();
        }
    }
}
