package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;

/** The column beside the map: her state, what she senses, the log, and a key to the notes. */
record Panel(View view, Canvas canvas, int left, int width) {
    private static final int STATE_LINES = 5;
    private static final int PERCEPT_LINES = 4;
    private static final int LEGEND_LINES = 3;
    private static final int SECOND_COLUMN = 14;

    /** Draws the panel from one line to another, both included. */
    void draw(int top, int bottom) {
        drawState(top);
        int y = top + STATE_LINES;
        if (!view.journal().isOver()) {
            drawPercepts(y);
            y += PERCEPT_LINES;
        }
        List<Message> latest = Message.wrap(view.latest(), width);
        int lines = bottom - y + 1;
        if (latest.size() + LEGEND_LINES + 2 <= lines) {
            drawLegend(bottom - LEGEND_LINES);
            lines -= LEGEND_LINES + 2;
        }
        List<Message> log = new ArrayList<>();
        for (String sentence : view.earlier()) {
            log.add(new Message(sentence, Ink.FAINT));
        }
        // Old sentences go whole, so that none is left starting in the middle.
        while (!log.isEmpty() && Message.wrap(log, width).size() + latest.size() > lines) {
            log.remove(0);
        }
        log = Message.wrap(log, width);
        log.addAll(latest);
        for (Message line : log.subList(Math.max(0, log.size() - lines), log.size())) {
            canvas.write(left, y++, line.text(), line.ink());
        }
    }

    private void drawState(int y) {
        Observation now = view.journal().now();
        field(y, "Arrows", now.arrows() == 0 ? "none" : "> ".repeat(now.arrows()), Ink.STRONG);
        field(y + 1, "Gold", now.hasGold() ? "in hand" : "not yet", now.hasGold() ? Ink.GOLD : Ink.PLAIN);
        field(y + 2, "Wumpus", now.wumpusAlive() ? "alive" : "dead", now.wumpusAlive() ? Ink.PLAIN : Ink.WUMPUS);
        field(y + 3, "Room", now.room().toString(), Ink.PLAIN);
    }

    private void field(int y, String name, String value, Ink ink) {
        canvas.write(left, y, name, Ink.FAINT);
        canvas.write(left + 8, y, value, ink);
    }

    private void drawPercepts(int top) {
        int y = top;
        for (Percept percept : view.journal().now().percepts().list()) {
            canvas.write(left, y++, percept.sentence(), Ink.of(Notes.symbol(percept)));
        }
        if (y == top) {
            canvas.write(left, y, "You sense nothing nearby.", Ink.FAINT);
        }
    }

    private void drawLegend(int y) {
        int place = 0;
        for (Percept percept : Percept.values()) {
            legend(y, place++, Notes.symbol(percept), percept.word());
        }
        legend(y, place++, Notes.STALE_STENCH, "old stench");
        legend(y, place, '.', "visited");
    }

    private void legend(int top, int place, char symbol, String meaning) {
        int x = left + place % 2 * SECOND_COLUMN;
        canvas.writeSymbols(x, top + place / 2, String.valueOf(symbol));
        canvas.write(x + 2, top + place / 2, meaning, Ink.FAINT);
    }
}
