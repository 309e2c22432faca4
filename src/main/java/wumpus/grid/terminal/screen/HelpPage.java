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

/** The rules and the keys. At 80x24 they fill one page, the signs a second, and the rules of puzzles a third. */
final class HelpPage {
    private static final String KEYS = """
            Arrows, WASD  move
            Space or f    aim, then a direction fires; Esc cancels
            x             explore: enter every room that is obviously safe
            m             mark a room next to you; m and then r marks the rope
            g             point at any room; Enter walks there, and m marks it
            Mouse         a left click walks there, and a right click marks it
            c             candidates: the dangers that may be in each room at the edge
            h, o          a hint, and again for its proof; the odds on the map
            Esc           the menu: dailies, puzzles, lessons and your stats
            q             quit; Continue, in the menu, goes on with the game
            """;

    private HelpPage() {}

    static void read(Screen screen) {
        List<Paragraph> puzzles = new ArrayList<>(List.of(Paragraph.strong("Puzzles")));
        puzzles.addAll(Paragraph.plain(RulesText.PUZZLES));
        TextPage.read(screen, List.of(game(), signs(), puzzles));
    }

    private static List<Paragraph> game() {
        List<Paragraph> text = new ArrayList<>(List.of(
                Paragraph.strong("How to hunt the Wumpus"),
                Paragraph.plain(RulesText.GOAL),
                Paragraph.plain("The rope hangs where you start. Remember it: only a puzzle marks it."),
                Paragraph.plain(RulesText.SENSES)));
        for (Percept percept : Percept.values()) {
            text.add(Paragraph.plain(Sign.of(Sign.Kind.WARNING, percept).glyph() + " " + RulesText.meaning(percept)));
        }
        text.addAll(List.of(
                Paragraph.plain("With no stench, wings or breeze, every room next to yours is safe."),
                Paragraph.plain(RulesText.ARROWS),
                Paragraph.plain("")));
        KEYS.lines().forEach(line -> text.add(Paragraph.plain(line)));
        return text;
    }

    private static List<Paragraph> signs() {
        List<Paragraph> text = new ArrayList<>(
                List.of(Paragraph.strong("The map"), Paragraph.plain("Rooms that you have visited are lit.")));
        for (Sign sign : Sign.values()) {
            text.add(new Paragraph(
                    String.format(Locale.ROOT, "%2s", sign.glyph()), sign.meaning(), Ink.PLAIN, Paper.NONE, List.of()));
        }
        text.addAll(Paragraph.plain(List.of(
                "A number shows which step of a proof speaks of a room.",
                "Its answer is green or in [ ]. A danger, or an arrow's path, is red or in < >.",
                "Your own marks are underlined, and so is an ok that rests on them.")));
        return text;
    }
}
