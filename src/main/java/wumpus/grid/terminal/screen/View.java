package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.RoomNames;

/**
 * One frame of the game.
 *
 * @param words what the player must read now
 * @param page which part of the words to show, where they do not all fit. After the last comes the first.
 */
record View(Heading heading, Journal journal, MapView map, List<Paragraph> words, int page, BottomLine keys)
        implements Screen.Picture {
    /** What stands above the words: the title, the score at its right, and perhaps the goals. */
    record Heading(String title, String score, boolean showsGoals) {}

    View(Heading heading, Journal journal, MapView map, List<Paragraph> words) {
        this(heading, journal, map, words, 0, BottomLine.NONE);
    }

    View with(MapView other) {
        return new View(heading, journal, other, words, page, keys);
    }

    View with(BottomLine other) {
        return new View(heading, journal, map, words, page, other);
    }

    View saying(List<Paragraph> other) {
        return new View(heading, journal, map, other, page, keys);
    }

    View adding(List<Paragraph> more) {
        List<Paragraph> all = new ArrayList<>(words);
        all.addAll(more);
        return saying(all);
    }

    View atPage(int other) {
        return new View(heading, journal, map, words, other, keys);
    }

    /**
     * Shows this view and returns the next key, as {@link Screen#ask} does. Tab only turns the page. A click has the
     * column and the row of its room, and a click on no room is {@link Key#OTHER}.
     */
    Key ask(Screen screen, long millis) {
        Key key = screen.ask(this, millis);
        if (key.code() == '\t') {
            return atPage(page + 1).ask(screen, millis);
        } else if (key.code() != Key.LEFT_CLICK && key.code() != Key.RIGHT_CLICK) {
            return key;
        }
        WindowLayout layout = WindowLayout.of(screen.width(), screen.height(), journal.size());
        return drawing(layout)
                .roomAt(key.x() - layout.map().x(), key.y() - layout.map().y())
                .map(room -> new Key(key.code(), room.column(), room.row(), key.isEarly()))
                .orElse(new Key(Key.OTHER));
    }

    @Override
    public Canvas draw(int width, int height) {
        WindowLayout layout = WindowLayout.of(width, height, journal.size());
        Canvas canvas = new Canvas(layout.width(), layout.height());
        int left = width >= 70 ? 1 : 0;
        if (layout.hasTitle()) {
            canvas.write(left, 0, heading.title(), Ink.STRONG);
            String score = heading.score().isEmpty() ? "" : "  " + heading.score();
            canvas.write(layout.width() - score.length(), 0, score, Ink.PLAIN);
        }
        Status status = status(layout);
        if (!layout.isWide()) {
            canvas.write(0, layout.map().y() - 1, status.goalsInOneLine(), Ink.STRONG);
        }
        Legend legend = Legend.of(drawMap(canvas, layout), layout.width() - left);
        legend.draw(canvas, left, page);
        List<List<Paragraph>> pages = pages(layout);
        int y = layout.panel().y();
        for (List<Paragraph> lines : List.of(status.lines(), pages.get(page % pages.size()))) {
            for (Paragraph line : lines) {
                line.draw(canvas, layout.panel().x(), y++);
            }
        }
        int count = Math.max(pages.size(), legend.pages().size());
        String more = "Tab more" + (layout.isWide() ? " " + (page % count + 1) + "/" + count : "");
        (count == 1 ? keys : keys.startingWith(more)).draw(canvas);
        return canvas;
    }

    /** Tells whether all its words are on one page, in a window. */
    boolean fits(Screen screen) {
        WindowLayout layout = WindowLayout.of(screen.width(), screen.height(), journal.size());
        return pages(layout).size() == 1;
    }

    /** Returns the part of the cave that is drawn. The rooms that this page of text names come first. */
    MapDrawing drawing(WindowLayout layout) {
        List<List<Paragraph>> pages = pages(layout);
        List<Position> spokenOf = new ArrayList<>();
        for (Paragraph line : pages.get(page % pages.size())) {
            spokenOf.addAll(line.rooms());
        }
        return layout.drawing(journal.size(), map.following(spokenOf));
    }

    /** Draws the map, and returns the signs that it shows as glyphs. */
    private Set<Sign> drawMap(Canvas canvas, WindowLayout layout) {
        MapDrawing drawing = drawing(layout);
        int x = layout.map().x();
        int y = layout.map().y();
        // The cursor goes to the player or the pointer, as screen readers and magnifiers follow it.
        Set<Sign> glyphs = drawing.draw(canvas, x, y, map.rooms());
        drawing.label(canvas, x, y, RoomNames.SHORT, layout.namesOnTheWall());
        if (map.pointer().isPresent()) {
            drawing.point(canvas, x, y, map.pointer().get());
        }
        return glyphs;
    }

    private Status status(WindowLayout layout) {
        return new Status(layout, journal, heading.showsGoals());
    }

    private List<List<Paragraph>> pages(WindowLayout layout) {
        int height =
                Math.max(1, layout.panel().height() - status(layout).lines().size());
        return Paragraph.pages(Paragraph.lines(words, layout.panel().width(), height > 4), height);
    }
}
