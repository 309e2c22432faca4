package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.words.EndingText;

/** The bottom line, which names the keys that work now. Each has a long form, and one for 40 columns. */
record KeyLine(String full, String brief, boolean warns) {
    static final KeyLine POINTING = new KeyLine(
            "WASD point|Enter walk there|m change its mark|Esc leave", "WASD point|Enter go|m mark|Esc leave");
    static final KeyLine MENU = new KeyLine("Letters choose|Esc back|q quit", "Letters choose|Esc back|q quit");
    static final KeyLine SOLVED = new KeyLine("Enter go on|q quit", "Enter go on|q quit");
    static final KeyLine WALKING = new KeyLine("Any key stops", "Any key stops");
    static final KeyLine WATCHING = new KeyLine(
            "Space pause|s step|+ faster|- slower|t take over|o odds|q quit", "Space pause|s step|+ -|t take over");
    static final KeyLine PAUSED =
            new KeyLine("PAUSED|Space go on|s step|t take over|o odds|q quit", "PAUSED|Space go|s step|t take over");
    static final KeyLine AIMING =
            new KeyLine("AIMING: an arrow key or WASD fires|Esc cancels", "AIMING: WASD fires|Esc cancels", true);
    static final KeyLine REVIEWING = new KeyLine(
            "Left/Right step through the turns|Up/Down jump to a risk|Esc back", "A/D turns|W/S risks|Esc back");

    private static final int WIDEST_GAP = 3;

    KeyLine(String full, String brief) {
        this(full, brief, false);
    }

    static KeyLine playing(GameView game) {
        String x = game.isTimeToGoHome() ? "x go home" : "x explore";
        boolean opening = game.journal().turn() == 0;
        String more;
        if (game.isPuzzle() || game.exercise().isPresent()) {
            more = opening ? "h hint|p puzzles" : "g go|h hint|c candidates";
        } else {
            more = opening ? "m mark|h hint|p puzzles" : "g go|m mark|h hint|o odds";
        }
        return new KeyLine(
                "WASD move|Space fire|" + x + "|" + more + "|? help|q quit",
                (opening ? "WASD move" : x) + "|Space fire|? help|q quit");
    }

    static KeyLine ended(GameView game, boolean revealed) {
        if (game.options().day().isEmpty()) {
            return new KeyLine(
                    "r same cave|n new cave|p puzzles|v review|m " + (revealed ? "hide" : "show") + " the map|q quit",
                    "r same|n new|p puzzles|v review|q quit");
        }
        String other = EndingPage.otherDailyKey(game) + " " + EndingText.otherDaily(game);
        return new KeyLine(
                other + "|r replay|n new cave|p puzzles|v review|m map|q quit", other + "|r replay|p puzzles|q quit");
    }

    /** Draws the longest form that fits on a line of a canvas, with each key in bold. */
    void draw(Canvas canvas, int y, int width) {
        String text = full.length() + items(full).size() <= width ? full : brief;
        int spare = width - text.length();
        int gap = Math.min(
                WIDEST_GAP, 1 + Math.max(0, spare - 1) / Math.max(1, items(text).size() - 1));
        int x = spare > 0 ? 1 : 0;
        for (String item : items(text)) {
            canvas.write(x, y, item, warns ? Ink.DANGER : Ink.PLAIN);
            canvas.write(x, y, item.split(" ", 2)[0], warns ? Ink.DANGER : Ink.STRONG);
            x += item.length() + gap;
        }
    }

    private static List<String> items(String text) {
        return List.of(text.split("\\|", -1));
    }
}
