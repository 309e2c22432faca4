package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;

/** The column beside the map: the player's state, what she senses, the words to read, and a key to the notes. */
record Panel(View view, Canvas canvas, int left, int width) {
    private static final int STATE_LINES = 5;
    private static final int LEGEND_LINES = 4;
    private static final int SECOND_COLUMN = 14;

    /**
     * Draws the panel from one line to another, both included. If the text is long, the key to the notes is left out,
     * and then her state shrinks to one line.
     */
    void draw(int top, int bottom) {
        List<Message> lines = Message.wrap(percepts(), width);
        lines.addAll(Message.wrap(view.words(), width));
        int room = bottom - top + 1;
        int y = top + STATE_LINES;
        if (STATE_LINES + lines.size() <= room) {
            drawState(top);
        } else {
            canvas.write(left, top - 1, view.status(), Ink.FAINT);
            y = top;
        }
        if (STATE_LINES + lines.size() + LEGEND_LINES + 1 <= room) {
            drawLegend(bottom - LEGEND_LINES + 1);
        }
        for (Message line : view.paged(lines, room)) {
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

    private List<Message> percepts() {
        List<Message> lines = new ArrayList<>();
        for (Percept percept : view.journal().now().percepts().list()) {
            lines.add(new Message(percept.sentence(), Ink.of(Notes.symbol(percept))));
        }
        if (!view.journal().isOver()) {
            if (lines.isEmpty()) {
                lines.add(new Message("You sense nothing nearby.", Ink.FAINT));
            }
            lines.add(new Message("", Ink.PLAIN));
        }
        return lines;
    }

    private void drawLegend(int y) {
        int place = 0;
        for (Percept percept : Percept.values()) {
            legend(y, place++, Notes.symbol(percept), percept.word());
        }
        legend(y, place++, Notes.STALE_STENCH, "old stench");
        legend(y, place++, '.', "visited");
        legend(y, place, Notes.BATS_MET, "bats met");
    }

    private void legend(int top, int place, char symbol, String meaning) {
        int x = left + place % 2 * SECOND_COLUMN;
        canvas.writeSymbols(x, top + place / 2, String.valueOf(symbol));
        canvas.write(x + 2, top + place / 2, meaning, Ink.FAINT);
    }
}
