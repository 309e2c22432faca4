package wumpus.grid.terminal.screen;

import wumpus.grid.terminal.Canvas;

/** Something that can be drawn in a window of any size. */
interface Picture {
    /** Draws it. It may be called again at any time while the picture shows, as the window changes. */
    Canvas draw(int width, int height);
}
