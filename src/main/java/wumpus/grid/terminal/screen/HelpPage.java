package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.RulesText;

/** The help: the rules with the signs of the map, then the keys of the page that asked for it, then the puzzles. */
final class HelpPage {
    private static final Paragraph BLANK = Paragraph.plain("");

    private HelpPage() {}

    static <T> void read(Screen screen, List<Keys.Row<T>> rows) {
        List<Paragraph> puzzles = new ArrayList<>(List.of(heading("Puzzles"), BLANK));
        puzzles.addAll(Paragraph.plain(RulesText.PUZZLES));
        new TextPage(screen, List.of(game(), keys(rows), puzzles)).read();
    }

    private static List<Paragraph> game() {
        List<Paragraph> text = new ArrayList<>(List.of(
                heading("How to hunt the Wumpus"),
                Paragraph.plain(RulesText.GOAL + " The rope hangs where you start, and only a puzzle marks it."),
                BLANK,
                heading("Warnings"),
                Paragraph.plain(RulesText.SENSES)));
        for (Percept percept : Percept.values()) {
            text.add(room(Sign.of(Sign.Kind.WARNING, percept), Paper.LIT, RulesText.meaning(percept)));
        }
        text.addAll(List.of(
                BLANK,
                heading("Rooms"),
                room(Sign.PLAYER, Paper.LIT, "You. The rooms that you have visited are lit."),
                room(Sign.MAYBE_PIT, Paper.DARK, "A pit may be there. In a small room: p, and b for bats."),
                room(Sign.PIT, Paper.DARK, "A pit is there. Your own marks are underlined."),
                room(Sign.SAFE, Paper.ANSWER, "The answer of a hint. Numbers show the steps of its proof."),
                BLANK,
                heading("Arrows"),
                Paragraph.plain(RulesText.ARROWS)));
        return text;
    }

    private static <T> List<Paragraph> keys(List<Keys.Row<T>> rows) {
        List<Paragraph> text = new ArrayList<>(List.of(heading("Keys on this page"), BLANK));
        for (Keys.Row<T> row : rows) {
            String help = row.help().isEmpty() ? row.label() : row.help();
            if (!help.isEmpty()) {
                text.add(key(row.names(), help));
            }
        }
        text.addAll(List.of(
                BLANK,
                heading("Keys on every page"),
                BLANK,
                key("q", "quit; Continue, in the menu, goes on with your game"),
                key("Ctrl-L", "draw the screen again")));
        return text;
    }

    private static Paragraph heading(String text) {
        return Paragraph.of(text, Ink.GOLD, Paper.DARK);
    }

    /** Shows a sign as it looks in a room. */
    private static Paragraph room(Sign sign, Paper paper, String meaning) {
        return Paragraph.plain(meaning).labelled(String.format(Locale.ROOT, " %-10s", sign.words()), sign.ink(), paper);
    }

    private static Paragraph key(String names, String help) {
        return Paragraph.plain(help).labelled(String.format(Locale.ROOT, "%-15s", names), Ink.STRONG, Paper.NONE);
    }
}
