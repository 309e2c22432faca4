package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.Sign;

/** The column beside the map: the player's state, the percepts, the words to read, and a key to the notes. */
record Panel(View view, Canvas canvas, int left, int width) {
    private static final int STATE_LINES = 5;

    /**
     * Draws the panel from one line to another, both included. If the text is long, the state shrinks to one line, and
     * then the legend keeps only the warnings.
     */
    void draw(int top, int bottom, List<Sign> signs) {
        List<Message> lines = Message.wrap(percepts(), width);
        lines.addAll(Message.wrap(view.words(), width));
        int room = bottom - top + 1;
        Legend legend = new Legend(signs, width);
        int y = top;
        if (STATE_LINES + lines.size() + legend.height() < room) {
            drawState(top);
            y += STATE_LINES;
        } else {
            canvas.write(left, top - 1, view.status(), Ink.FAINT);
        }
        if (lines.size() + legend.height() > room) {
            legend = new Legend(List.of(), width);
        }
        legend.draw(canvas, left, bottom + 1 - legend.height());
        for (Message line : view.paged(lines, room - legend.height())) {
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
}
