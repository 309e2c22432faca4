package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;

/** The pictures of the first and the last screen. */
final class Art {
    /** The game's name. Each # is drawn as a lit block. */
    private static final List<String> TITLE = List.of(
            "##   ## ##  ## ##   ## #####  ##  ##  #####",
            "##   ## ##  ## ### ### ##  ## ##  ## ##",
            "## # ## ##  ## ## # ## #####  ##  ##  ####",
            "### ### ##  ## ##   ## ##     ##  ##     ##",
            "##   ##  ####  ##   ## ##      ####  #####");

    private static final List<String> WUMPUS = List.of(
            "  (\\_________/)  ",
            " /   (o) (o)   \\ ",
            "(   \\/\\/V\\/\\/   )",
            " \\___/\\___/\\___/ ",
            "  (_(_)   (_)_)  ");

    private Art() {}

    /** Draws the name and the Wumpus on a dark band, in the first seven lines of a canvas. */
    static void drawTitle(Canvas canvas, int x, int width) {
        for (int y = 0; y < TITLE.size() + 2; y++) {
            canvas.write(x, y, " ".repeat(width), Ink.PLAIN, Paper.WALL);
        }
        canvas.write(x + 2, 0, "H U N T   T H E", Ink.GOLD, Paper.WALL);
        for (int y = 0; y < TITLE.size(); y++) {
            for (int column = 0; column < TITLE.get(y).length(); column++) {
                if (TITLE.get(y).charAt(column) == '#') {
                    canvas.writeForColour(x + 2 + column, y + 1, '#', Paper.LIT);
                }
            }
            canvas.write(x + width - WUMPUS.get(y).length() - 2, y + 1, WUMPUS.get(y), Ink.WUMPUS, Paper.WALL);
        }
    }

    /** Returns the Wumpus for a panel. */
    static Paragraph wumpus(boolean isAlive) {
        String face = String.join("\n", WUMPUS);
        return Paragraph.of(isAlive ? face : face.replace('o', 'x'), isAlive ? Ink.WUMPUS : Ink.GOLD, Paper.WALL);
    }
}
