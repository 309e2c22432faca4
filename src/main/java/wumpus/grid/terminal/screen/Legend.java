package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.Sign;

/** The line that explains each sign that the map shows as a glyph. If they do not fit, it has several pages. */
record Legend(List<List<Paragraph>> pages) {
    private static final int GAP = 2;

    /** Makes a legend. It also says what causes each warning, if that fits in one line. */
    static Legend of(Set<Sign> glyphs, int width) {
        Legend full = of(glyphs, width, true);
        return full.pages.size() == 1 ? full : of(glyphs, width, false);
    }

    private static Legend of(Set<Sign> glyphs, int width, boolean inFull) {
        List<List<Paragraph>> pages = new ArrayList<>();
        int used = width;
        for (Sign sign : glyphs) {
            Paragraph entry = Paragraph.plain(sign.inLegend(inFull))
                    .labelled(sign.glyph(), sign.ink(), sign == Sign.PLAYER ? Paper.PLAYER : Paper.DARK);
            if (used + length(entry) > width) {
                pages.add(new ArrayList<>());
                used = 0;
            }
            pages.get(pages.size() - 1).add(entry);
            used += length(entry) + GAP;
        }
        return new Legend(pages.isEmpty() ? List.of(List.of()) : pages);
    }

    void draw(Canvas canvas, int left, int page) {
        int x = left;
        for (Paragraph entry : pages.get(page % pages.size())) {
            entry.draw(canvas, x, canvas.height() - 2);
            x += length(entry) + GAP;
        }
    }

    private static int length(Paragraph entry) {
        return entry.label().text().length() + 1 + entry.text().length();
    }
}
