package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.RoomNames;
import wumpus.grid.terminal.words.RulesText;

/**
 * The lines of the screen that keep their place: the goals, and what the player senses.
 *
 * @param showsGoals false in a lesson, which has a task of its own, and after a win
 */
record Status(WindowLayout layout, Journal journal, boolean showsGoals) {
    /** Returns the lines at the top of the panel, with any space below them. */
    List<Paragraph> lines() {
        Observation now = journal.now();
        List<Paragraph> lines = new ArrayList<>();
        if (!layout.isWide()) {
            return journal.isOver() ? lines : List.of(sensedInOneLine());
        }
        String arrows = "Arrows " + now.arrows();
        String room = "You: " + RoomNames.SHORT.of(now.room());
        boolean hasWidePanel = showsGoals && layout.panel().width() >= WindowLayout.WIDE_PANEL;
        if (showsGoals) {
            lines.add(goal(!now.wumpusAlive(), "Kill the Wumpus  " + (hasWidePanel ? arrows : "")));
            lines.add(goal(now.hasGold(), "Take the gold    " + (hasWidePanel ? room : "")));
            lines.add(goal(journal.isWon(), "Return to the rope"));
        }
        if (!hasWidePanel && !journal.isWon()) {
            lines.add(Paragraph.plain(arrows + "   " + room));
        }
        if (!journal.isOver()) {
            lines.add(Paragraph.plain(""));
            lines.addAll(Paragraph.lines(sensed(), layout.panel().width(), false));
        }
        if (!lines.isEmpty()) {
            lines.add(Paragraph.plain(""));
        }
        return lines;
    }

    /** Returns the one line that stands above the map in a narrow window. */
    String goalsInOneLine() {
        Observation now = journal.now();
        String goals = tick(!now.wumpusAlive()) + " Wumpus " + tick(now.hasGold()) + " Gold " + tick(journal.isWon())
                + " Rope  ";
        return (showsGoals ? goals : "") + "Arrows " + now.arrows();
    }

    private List<Paragraph> sensed() {
        List<Paragraph> sensed = new ArrayList<>();
        for (Percept percept : journal.now().percepts().list()) {
            Sign sign = Sign.of(Sign.Kind.WARNING, percept);
            sensed.add(Paragraph.strong(RulesText.sentence(percept)).labelled(sign.glyph(), sign.ink(), Paper.DARK));
        }
        return sensed.isEmpty() ? List.of(Paragraph.plain("You sense nothing.")) : sensed;
    }

    /** Below the map there is only one line, so several warnings are only named. */
    private Paragraph sensedInOneLine() {
        List<Percept> percepts = journal.now().percepts().list();
        return percepts.size() <= 1
                ? sensed().get(0)
                : Paragraph.strong(
                        "Here: " + percepts.stream().map(Percept::word).collect(Collectors.joining(", ")));
    }

    private static Paragraph goal(boolean isDone, String goal) {
        return Paragraph.plain(goal).labelled(tick(isDone), Ink.PLAIN, isDone ? Paper.ANSWER : Paper.NONE);
    }

    private static String tick(boolean isDone) {
        return isDone ? "[x]" : "[ ]";
    }
}
