package wumpus.grid.terminal.jline;

import wumpus.grid.terminal.map.Canvas;

/** Where pictures are shown and keys come from. */
public interface Screen {
    /** As a time limit: none. */
    long FOREVER = Long.MAX_VALUE;

    /** Something that can be drawn in a window of any size. */
    interface Picture {
        /** Draws it, and changes nothing: it is called again whenever the window changes. */
        Canvas draw(int width, int height);
    }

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
