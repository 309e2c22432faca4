package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.words.RulesText;

/**
 * One frame of the game: the map with a panel beside it, or in a small window a few lines below it.
 *
 * @param words what the player must read now
 * @param page which part of the words to show, where they do not all fit
 * @param footer lines that have the whole width of the window to themselves, so that they can be copied
 */
record View(
        String title, Journal journal, MapView map, List<Message> words, int page, List<String> footer, KeyLine keys)
        implements Screen.Picture {
    private static final int PANEL_WIDTH = 31;
    private static final int WIDEST_PANEL = 56;
    private static final int PANEL_LINES = 28;
    private static final int COMPACT_TEXT_LINES = 3;
    /** The status, the keys, the numbers of the columns, and the top wall of the map. */
    private static final int COMPACT_OTHER_LINES = 4;

    View(String title, Journal journal, MapView map, List<Message> words, KeyLine keys) {
        this(title, journal, map, words, 0, List.of(), keys);
    }

    View with(MapView other) {
        return new View(title, journal, other, words, page, footer, keys);
    }

    View with(KeyLine other) {
        return new View(title, journal, map, words, page, footer, other);
    }

    View saying(List<Message> other) {
        return new View(title, journal, map, other, page, footer, keys);
    }

    /** Returns this view at another page of its words. After the last comes the first. */
    View atPage(int other) {
        return new View(title, journal, map, words, other, footer, keys);
    }

    View adding(List<Message> more) {
        List<Message> all = new ArrayList<>(words);
        all.addAll(more);
        return saying(all);
    }

    View above(List<String> otherFooter) {
        return new View(title, journal, map, words, page, otherFooter, keys);
    }

    /** Shows this view and returns the next key, as {@link Screen#ask} does. Tab only turns the page. */
    Key ask(Screen screen, long millis) {
        Key key = screen.ask(this, millis);
        for (int turned = 1; key.code() == '\t'; turned++) {
            key = screen.ask(atPage(page + turned), millis);
        }
        return key;
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        MapDrawing drawing = drawing(width, height);
        View located = adding(map.outOfView(drawing));
        int y = height - 1 - footerLines(width).size();
        if (isWide(width, height)) {
            located.drawWide(canvas, drawing, width, y);
        } else {
            located.drawCompact(canvas, drawing, width, y);
        }
        for (Message line : footerLines(width)) {
            canvas.write(0, y++, line.text(), line.ink());
        }
        keys.draw(canvas, height - 1, width);
        return canvas;
    }

    /** Returns the room that a click is on, in a window of some size. */
    Optional<Position> roomAt(Key click, int width, int height) {
        return drawing(width, height).roomAt(click.x() - (isWide(width, height) ? 1 : 0), click.y() - 1);
    }

    /** Returns the player's state in one short line. */
    String status() {
        Observation now = journal.now();
        return "Arrows " + now.arrows() + "  Gold " + (now.hasGold() ? "yes" : "no") + "  Wumpus "
                + (now.wumpusAlive() ? "alive" : "dead");
    }

    /** Returns the lines on this view's page. A page holds {@code room} lines. */
    List<Message> paged(List<Message> lines, int room) {
        if (lines.size() <= room) {
            return lines;
        }
        int pages = (lines.size() + room - 2) / (room - 1);
        int first = page % pages * (room - 1);
        List<Message> shown = new ArrayList<>(lines.subList(first, Math.min(lines.size(), first + room - 1)));
        shown.add(new Message("-- " + (page % pages + 1) + " of " + pages + "; Tab for more --", Ink.FAINT));
        return shown;
    }

    /** Draws the lines above {@code end}. */
    private void drawWide(Canvas canvas, MapDrawing drawing, int width, int end) {
        canvas.write(1, 0, "Hunt the Wumpus", Ink.STRONG);
        canvas.write(19, 0, title, Ink.FAINT);
        drawMap(canvas, drawing, 1);
        int left = MapDrawing.margin(map.size()) + drawing.width() + 3;
        new Panel(this, canvas, left, Math.min(WIDEST_PANEL, width - left))
                .draw(2, Math.min(end - 1, Math.max(PANEL_LINES, drawing.height())), drawing.signs(map::room));
    }

    private void drawCompact(Canvas canvas, MapDrawing drawing, int width, int end) {
        Position room = journal.now().room();
        canvas.write(0, 0, status(), Ink.STRONG);
        canvas.write(status().length() + 1, 0, (room.row() + 1) + "," + (room.column() + 1), Ink.PLAIN);
        drawMap(canvas, drawing, 0);
        int y = 2 + drawing.height();
        for (Message line : paged(compactText(width), Math.max(2, end - y))) {
            canvas.write(0, y++, line.text(), line.ink());
        }
    }

    private List<Message> footerLines(int width) {
        return Message.wrap(Message.plain(footer), width);
    }

    private void drawMap(Canvas canvas, MapDrawing drawing, int left) {
        drawing.drawNumbered(canvas, left, 1, map::room, map.walls());
        // Screen readers and magnifiers follow the cursor.
        drawing.putCursor(canvas, left, 1, map.pointer().orElse(journal.now().room()));
    }

    private MapDrawing drawing(int width, int height) {
        int free = height - footerLines(width).size();
        if (isWide(width, height)) {
            return map.fit(width - PANEL_WIDTH - 3, free - 2);
        }
        // Long text takes lines from the map, but never more than half. The rest of it goes on later pages.
        int textLines =
                Math.min(Math.max(COMPACT_TEXT_LINES, compactText(width).size()), (free - COMPACT_OTHER_LINES) / 2);
        return map.fit(width, free - 2 - textLines);
    }

    /** What the player senses comes first, so that it is never on a later page. */
    private List<Message> compactText(int width) {
        StringJoiner percepts = new StringJoiner(" ");
        journal.now().percepts().list().forEach(percept -> percepts.add(percept.sentence()));
        List<Message> text = Message.wrap(
                percepts.length() == 0 ? List.of() : List.of(new Message(percepts.toString(), Ink.STRONG)), width);
        text.addAll(Message.wrap(words, width));
        text.add(new Message(RulesText.WARNINGS, Ink.FAINT));
        return text;
    }

    private static boolean isWide(int width, int height) {
        return width >= 63 && height >= 20;
    }
}
