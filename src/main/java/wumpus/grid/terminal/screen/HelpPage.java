package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.words.RulesText;

/** The rules and the keys. At 80x24 they fill one page, and the rules of puzzles a second. */
final class HelpPage {
    private static final String KEYS = """
            Arrows, WASD  move
            Space or f    aim, then a direction fires; Esc cancels
            x             explore: enter every room next to one with no warning
            g             point at a room; Enter walks there, and m marks it
            Mouse         a left click walks there, and a right click marks it
            m             mark your own room as the rope's
            c             candidates: the dangers that may be in each room at the edge
            h, o          a nudge, and again for the proof; the odds on the map
            p             puzzles, lessons and stats, before you move or at an ending
            q             quit; resume goes on with the game
            """;

    private HelpPage() {}

    static void read(Screen screen) {
        List<Message> puzzles = new ArrayList<>(List.of(new Message("Puzzles", Ink.STRONG)));
        puzzles.addAll(Message.plain(RulesText.PUZZLES));
        puzzles.addAll(Message.plain(
                List.of("", "The rope is marked r. Once you have the gold and the kill, x walks you home.")));
        TextPage.read(screen, List.of(game(), puzzles));
    }

    private static List<Message> game() {
        List<Message> text = new ArrayList<>(List.of(
                new Message("How to hunt the Wumpus", Ink.STRONG),
                plain(RulesText.GOAL),
                plain("The rope hangs where you start. Remember it: only a puzzle marks it."),
                plain(RulesText.SENSES)));
        for (Percept percept : Percept.values()) {
            char symbol = Notes.symbol(percept);
            text.add(new Message(symbol + " " + RulesText.meaning(percept), Ink.of(symbol)));
        }
        text.addAll(List.of(
                plain("With no stench, wings or breeze, every room next to yours is safe."),
                plain(RulesText.ARROWS),
                plain("")));
        KEYS.lines().forEach(line -> text.add(plain(line)));
        return text;
    }

    private static Message plain(String text) {
        return new Message(text, Ink.PLAIN);
    }
}
