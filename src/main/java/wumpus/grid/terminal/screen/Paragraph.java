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
 * @param label a number or a sign that stands to its left
 * @param rooms the rooms that should be in view while it is read
 */
record Paragraph(Span label, Span body, List<Position> rooms) {
    /** Some characters in one style. */
    record Span(String text, Ink ink, Paper paper) {
        static final Span NONE = new Span("", Ink.PLAIN, Paper.NONE);

        Span saying(String other) {
            return new Span(other, ink, paper);
        }
    }

    static Paragraph of(String text, Ink ink, Paper paper) {
        return new Paragraph(Span.NONE, new Span(text, ink, paper), List.of());
    }

    static Paragraph plain(String text) {
        return of(text, Ink.PLAIN, Paper.NONE);
    }

    static Paragraph strong(String text) {
        return of(text, Ink.STRONG, Paper.NONE);
    }

    /** Returns a few words on a coloured band. */
    static Paragraph banner(String text, Paper paper) {
        return of(text, Ink.STRONG, paper);
    }

    static List<Paragraph> plain(List<String> texts) {
        List<Paragraph> paragraphs = new ArrayList<>();
        for (String text : texts) {
            paragraphs.add(plain(text));
        }
        return paragraphs;
    }

    /** Breaks paragraphs into lines. If {@code spaced}, a blank line separates them, but not the items of a list. */
    static List<Paragraph> lines(List<Paragraph> paragraphs, int width, boolean spaced) {
        List<Paragraph> lines = new ArrayList<>();
        for (Paragraph next : paragraphs) {
            if (spaced
                    && !lines.isEmpty()
                    && (next.indent() == 0 || lines.get(lines.size() - 1).indent() == 0)) {
                lines.add(plain(""));
            }
            Span label = next.label;
            for (String part : next.text().split("\n", -1)) {
                for (String line : Text.wrap(part, width - next.indent() - (next.body.paper == Paper.NONE ? 0 : 2))) {
                    lines.add(new Paragraph(label, next.body.saying(line), next.rooms));
                    label = Span.NONE.saying(" ".repeat(label.text.length()));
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
            } else if (!line.text().isEmpty()) {
                pages.add(new ArrayList<>(List.of(line)));
            }
        }
        return pages;
    }

    String text() {
        return body.text;
    }

    Paragraph labelled(String text, Ink ink, Paper paper) {
        return new Paragraph(new Span(text, ink, paper), body, rooms);
    }

    Paragraph about(List<Position> places) {
        return new Paragraph(label, body, places);
    }

    /** Draws it as one line. */
    void draw(Canvas canvas, int x, int y) {
        canvas.write(x, y, label.text, label.ink, label.paper);
        canvas.write(x + indent(), y, body.paper == Paper.NONE ? text() : " " + text() + " ", body.ink, body.paper);
    }

    private int indent() {
        return label.text.isEmpty() ? 0 : label.text.length() + 1;
    }
}
