package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.StringJoiner;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.MapDrawing;

/**
 * One frame of the game: the map with a panel beside it, or in a small window a few lines below it.
 *
 * @param earlier what happened before, oldest first, shown as far as there is room
 * @param latest what she must read now
 */
record View(String title, Journal journal, MapView map, List<String> earlier, List<Message> latest, KeyLine keys)
        implements Screen.Picture {

    private static final int PANEL_WIDTH = 31;
    private static final int WIDEST_PANEL = 48;
    private static final int PANEL_LINES = 25;
    private static final int COMPACT_TEXT_LINES = 3;

    /** Returns this view with another map. */
    View with(MapView other) {
        return new View(title, journal, other, earlier, latest, keys);
    }

    /** Returns this view with other keys. */
    View with(KeyLine other) {
        return new View(title, journal, map, earlier, latest, other);
    }

    /** Returns this view without what happened before. */
    View withoutLog() {
        return new View(title, journal, map, List.of(), latest, keys);
    }

    /** Returns this view with other things to read now. */
    View saying(List<Message> other) {
        return new View(title, journal, map, earlier, other, keys);
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        if (width >= 63 && height >= 20) {
            drawWide(canvas, width, height);
        } else {
            drawCompact(canvas, width, height);
        }
        canvas.write(1, height - 1, keys.within(width - 1), keys == KeyLine.AIMING ? Ink.DANGER : Ink.PLAIN);
        return canvas;
    }

    private void drawWide(Canvas canvas, int width, int height) {
        canvas.write(1, 0, "Hunt the Wumpus", Ink.STRONG);
        canvas.write(19, 0, title, Ink.FAINT);
        MapDrawing drawing = map.fit(width - PANEL_WIDTH - 3, height - 2);
        drawing.draw(canvas, 1, 1, map.rooms(), map.walls());
        int left = drawing.width() + 3;
        int bottom = Math.min(height - 2, Math.max(PANEL_LINES, drawing.height()));
        new Panel(this, canvas, left, Math.min(WIDEST_PANEL, width - left)).draw(1, bottom);
    }

    private void drawCompact(Canvas canvas, int width, int height) {
        Observation now = journal.now();
        String status = "Arrows " + now.arrows() + "  Gold " + (now.hasGold() ? "yes" : "no") + "  Wumpus "
                + (now.wumpusAlive() ? "alive" : "dead");
        canvas.write(0, 0, status, Ink.STRONG);
        canvas.write(
                status.length() + 1,
                0,
                (now.room().row() + 1) + "," + (now.room().column() + 1),
                Ink.PLAIN);

        StringJoiner percepts = new StringJoiner(" ");
        now.percepts().list().forEach(percept -> percepts.add(percept.sentence()));
        List<Message> text = Message.wrap(latest, width);
        if (percepts.length() > 0) {
            text.addAll(Message.wrap(List.of(new Message(percepts.toString(), Ink.STRONG)), width));
        }
        // Long text takes lines from the map, but leaves it her own room.
        int textLines = Math.min(Math.max(COMPACT_TEXT_LINES, text.size()), height - 5);
        MapDrawing drawing = map.fit(width, height - 2 - textLines);
        drawing.draw(canvas, 0, 1, map.rooms(), map.walls());
        int y = 1 + drawing.height();
        for (Message line : text.subList(Math.max(0, text.size() - textLines), text.size())) {
            canvas.write(0, y++, line.text(), line.ink());
        }
    }
}
