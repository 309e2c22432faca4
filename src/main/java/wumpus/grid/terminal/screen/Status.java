package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.text.Text;

/** Draws the parts of the screen that keep their place: the goals, what is sensed, and the legend. */
record Status(Canvas canvas, WindowLayout layout, Journal journal) {
    /** Returns how many lines {@link #drawSensed} takes, with any space below them. */
    static int sensedLines(WindowLayout layout, Journal journal) {
        int lines = 0;
        for (Percept percept : journal.now().percepts().list()) {
            lines += Text.wrap(percept.sentence(), layout.panel().width() - 2).size();
        }
        return journal.isOver() ? 0 : layout.isWide() ? 1 + Math.max(1, lines) : 1;
    }

    void drawGoals() {
        Observation now = journal.now();
        int x = layout.panel().x();
        int y = layout.goalsLine();
        String arrows = "Arrows " + now.arrows();
        String room = "You: " + RoomNames.SHORT.of(now.room());
        if (!layout.isWide()) {
            canvas.write(
                    x,
                    y,
                    tick(!now.wumpusAlive()) + "Wumpus " + tick(now.hasGold()) + "Gold " + tick(journal.isWon())
                            + "Rope  " + arrows,
                    Ink.STRONG);
            return;
        }
        drawGoal(y, !now.wumpusAlive(), "Kill the Wumpus");
        drawGoal(y + 1, now.hasGold(), "Take the gold");
        drawGoal(y + 2, journal.isWon(), "Return to the rope");
        boolean isRoomy = layout.panel().width() >= WindowLayout.ROOMY_PANEL;
        canvas.write(isRoomy ? x + 21 : x, isRoomy ? y : y + 3, arrows, Ink.PLAIN);
        canvas.write(isRoomy ? x + 21 : x + 11, isRoomy ? y + 1 : y + 3, room, Ink.PLAIN);
    }

    /** Below the map there is only one line. If the sentences do not fit in it, it names the warnings. */
    void drawSensed() {
        List<Percept> percepts = journal.now().percepts().list();
        int x = layout.panel().x();
        int y = layout.panel().y();
        if (percepts.isEmpty() && !journal.isOver()) {
            canvas.write(x, y, "You sense nothing.", Ink.PLAIN);
        }
        int length = 0;
        for (Percept percept : percepts) {
            length += percept.sentence().length() + "%   ".length();
        }
        for (Percept percept : percepts) {
            Sign sign = Sign.of(Sign.Kind.WARNING, percept);
            if (layout.isWide()) {
                drawSign(x, y, sign, "", Ink.PLAIN);
                for (String line : Text.wrap(percept.sentence(), layout.panel().width() - 2)) {
                    canvas.write(x + 2, y++, line, Ink.STRONG);
                }
            } else {
                x = drawSign(
                        x, y, sign, length <= layout.panel().width() ? percept.sentence() : sign.meaning(), Ink.STRONG);
            }
        }
    }

    /** Draws as much of the legend as fits. The warnings always do. */
    void drawLegend(int width) {
        int y = canvas.height() - 2;
        String lead = width >= 59 ? "Next door:" : "Near:";
        int x = width >= 70 ? 1 : 0;
        canvas.write(x, y, lead, Ink.PLAIN);
        x += lead.length() + 1;
        for (Percept percept : Percept.values()) {
            x = drawSign(
                    x,
                    y,
                    Sign.of(Sign.Kind.WARNING, percept),
                    Sign.of(Sign.Kind.THING, percept).meaning(),
                    Ink.PLAIN);
        }
        if (width >= 59) {
            x = drawSign(x + (width >= 70 ? 1 : 0), y, Sign.MAYBE_PIT, width >= 70 ? "maybe pit" : "may be", Ink.PLAIN);
            x = drawSign(x, y, Sign.PIT, width >= 70 ? "pit" : "is", Ink.PLAIN);
        }
        for (Sign sign : List.of(Sign.PLAYER, Sign.ROPE, Sign.SAFE, Sign.OLD_STENCH)) {
            x = x + sign.glyph().length() + sign.meaning().length() < width
                    ? drawSign(x, y, sign, sign.meaning(), Ink.PLAIN)
                    : width;
        }
    }

    /** Draws a sign with some words after it, and returns the column for the next. */
    private int drawSign(int x, int y, Sign sign, String words, Ink ink) {
        canvas.write(x, y, sign.glyph(), sign.ink(), Paper.DARK);
        canvas.write(x + sign.glyph().length() + 1, y, words, ink);
        return x + sign.glyph().length() + words.length() + 3;
    }

    private void drawGoal(int y, boolean isDone, String goal) {
        canvas.write(layout.panel().x(), y, tick(isDone) + goal, Ink.PLAIN);
        if (isDone) {
            canvas.write(layout.panel().x(), y, tick(true).strip(), Ink.STRONG, Paper.ANSWER);
        }
    }

    private static String tick(boolean isDone) {
        return isDone ? "[x] " : "[ ] ";
    }
}
