package wumpus.grid.terminal.jline;

import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.text.Text;

/** Where pictures are shown and keys come from. */
public interface Screen {
    /** As a time limit: none. */
    long FOREVER = Long.MAX_VALUE;

    int MIN_COLUMNS = 40;
    int MIN_ROWS = 12;

    /** Something that can be drawn in any window that is large enough. */
    interface Picture {
        /**
         * Draws it, and changes nothing: it is called again whenever the window changes. A canvas that is smaller than
         * the window is shown in the middle, and a click is counted from its corner.
         */
        Canvas draw(int width, int height);
    }

    static boolean isLargeEnough(int columns, int rows) {
        return columns >= MIN_COLUMNS && rows >= MIN_ROWS;
    }

    /** Draws a picture for a window, or else a notice that the window is too small. */
    static Canvas frame(Picture picture, int columns, int rows) {
        // The last column is left out, because terminals wrap from it in different ways.
        int width = Math.max(1, columns - 1);
        if (isLargeEnough(columns, rows)) {
            return picture.draw(width, rows).inTheMiddleOf(width, rows);
        }
        Canvas canvas = new Canvas(width, rows);
        int y = 0;
        for (String line : Text.wrap("This window is too small. The game needs 40x12.", width)) {
            canvas.write(0, y++, line, Ink.STRONG);
        }
        return canvas;
    }

    /** Returns the width that pictures get. Like the height, it is never less than in the smallest window. */
    int width();

    int height();

    /** Shows a picture and returns the next key. It waits for the given time at most, or {@link #FOREVER}. */
    Key ask(Picture picture, long millis);

    /** Shows a picture for a moment. Returns false if a key cut it short; that key is kept for {@link #ask}. */
    boolean flash(Picture picture, long millis);

    /** Asks the terminal to put text on the clipboard. Some terminals do not. */
    void copy(String text);

    /** Gives the terminal back, and prints the parting text. Later calls do nothing. */
    void close();
}
