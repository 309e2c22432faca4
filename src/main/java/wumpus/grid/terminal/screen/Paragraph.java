package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.text.Text;

/**
 * Some words beside the map, or one line of them.
 *
 * @param label a number or a sign that hangs to its left, or ""
 * @param rooms the rooms that should be in view while it is read
 */
record Paragraph(String label, String text, Ink ink, Paper paper, List<Position> rooms) {
    static Paragraph plain(String text) {
        return new Paragraph("", text, Ink.PLAIN, Paper.NONE, List.of());
    }

    static Paragraph strong(String text) {
        return new Paragraph("", text, Ink.STRONG, Paper.NONE, List.of());
    }

    /** Returns a few words on a coloured band. */
    static Paragraph banner(String text, Paper paper) {
        return new Paragraph("", text, Ink.STRONG, paper, List.of());
    }

    static List<Paragraph> plain(List<String> texts) {
        List<Paragraph> paragraphs = new ArrayList<>();
        for (String text : texts) {
            paragraphs.add(plain(text));
        }
        return paragraphs;
    }

    /** Breaks paragraphs into lines. If {@code spaced}, a blank line parts them, but not the items of a list. */
    static List<Paragraph> lines(List<Paragraph> paragraphs, int width, boolean spaced) {
        List<Paragraph> lines = new ArrayList<>();
        for (Paragraph next : paragraphs) {
            if (spaced
                    && !lines.isEmpty()
                    && (next.label.isEmpty()
                            || lines.get(lines.size() - 1).label.isEmpty())) {
                lines.add(plain(""));
            }
            String label = next.label;
            for (String part : next.text.split("\n", -1)) {
                for (String line : Text.wrap(part, width - next.indent() - (next.paper == Paper.NONE ? 0 : 2))) {
                    lines.add(new Paragraph(label, line, next.ink, next.paper, next.rooms));
                    label = " ".repeat(label.length());
                }
            }
        }
        return lines;
    }

    /** Splits lines into pages, none of which starts with a blank line. There is at least one. */
    static List<List<Paragraph>> pages(List<Paragraph> lines, int height) {
        List<List<Paragraph>> pages = new ArrayList<>();
        pages.add(new ArrayList<>());
        for (Paragraph line : lines) {
            if (pages.get(pages.size() - 1).size() < height) {
                pages.get(pages.size() - 1).add(line);
            } else if (!line.text.isEmpty()) {
                pages.add(new ArrayList<>(List.of(line)));
            }
        }
        return pages;
    }

    Paragraph about(List<Position> places) {
        return new Paragraph(label, text, ink, paper, places);
    }

    /** Draws it as one line. */
    void draw(Canvas canvas, int x, int y) {
        canvas.write(x, y, label, Ink.STRONG, label.isBlank() || rooms.isEmpty() ? Paper.NONE : Paper.DARK_CLUE);
        canvas.write(x + indent(), y, paper == Paper.NONE ? text : " " + text + " ", ink, paper);
    }

    private int indent() {
        return label.isEmpty() ? 0 : label.length() + 1;
    }
}
