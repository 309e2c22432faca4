package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.words.RoomNames;

/**
 * One frame of the game.
 *
 * @param score what stands at the right of the title
 * @param words what the player must read now
 * @param page which part of the words to show, where they do not all fit. After the last comes the first.
 */
record View(String title, String score, Journal journal, MapView map, List<Paragraph> words, int page, BottomLine keys)
        implements Screen.Picture {
    View with(MapView other) {
        return new View(title, score, journal, other, words, page, keys);
    }

    View with(BottomLine other) {
        return new View(title, score, journal, map, words, page, other);
    }

    View saying(List<Paragraph> other) {
        return new View(title, score, journal, map, other, page, keys);
    }

    View adding(List<Paragraph> more) {
        List<Paragraph> all = new ArrayList<>(words);
        all.addAll(more);
        return saying(all);
    }

    View atPage(int other) {
        return new View(title, score, journal, map, words, other, keys);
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
        Canvas canvas = new Canvas(width, height);
        WindowLayout layout = WindowLayout.of(width, height, journal.size());
        if (layout.goalsLine() > 0) {
            canvas.write(width >= 70 ? 1 : 0, 0, title, Ink.STRONG);
            canvas.write(
                    Math.min(width, layout.panel().x() + layout.panel().width()) - score.length() - 2,
                    0,
                    score.isEmpty() ? "" : "  " + score,
                    Ink.PLAIN);
        }
        drawMap(canvas, layout);
        Status status = new Status(canvas, layout, journal);
        status.drawGoals();
        status.drawSensed();
        status.drawLegend(width);
        List<List<Paragraph>> pages = pages(layout);
        int y = layout.panel().y() + Status.sensedLines(layout, journal);
        for (Paragraph line : pages.get(page % pages.size())) {
            line.draw(canvas, layout.panel().x(), y++);
        }
        String more = "Tab more" + (layout.isWide() ? " " + (page % pages.size() + 1) + "/" + pages.size() : "");
        (pages.size() == 1 ? keys : keys.after(more)).draw(canvas, width);
        return canvas;
    }

    /** Returns the part of the cave that is drawn. It follows the words on this page first. */
    MapDrawing drawing(WindowLayout layout) {
        List<List<Paragraph>> pages = pages(layout);
        List<Position> spokenOf = new ArrayList<>();
        for (Paragraph line : pages.get(page % pages.size())) {
            spokenOf.addAll(line.rooms());
        }
        return layout.drawing(journal.size(), map.following(spokenOf));
    }

    private void drawMap(Canvas canvas, WindowLayout layout) {
        MapDrawing drawing = drawing(layout);
        int x = layout.map().x();
        int y = layout.map().y();
        // The cursor goes to the player or the pointer, as screen readers and magnifiers follow it.
        drawing.draw(canvas, x, y, map.rooms(), map.walls());
        drawing.label(canvas, x, y, RoomNames::ofColumn, layout.namesOnTheWall());
        if (map.pointer().isPresent()) {
            drawing.point(canvas, x, y, map.pointer().get());
        }
    }

    private List<List<Paragraph>> pages(WindowLayout layout) {
        int height = Math.max(1, layout.panel().height() - Status.sensedLines(layout, journal));
        return Paragraph.pages(Paragraph.lines(words, layout.panel().width(), height > 4), height);
    }
}
