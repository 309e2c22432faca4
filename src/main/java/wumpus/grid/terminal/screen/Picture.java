package wumpus.grid.terminal.screen;

import wumpus.grid.terminal.Canvas;

/** Something that can be drawn in a window of any size. */
interface Picture {
    /** Draws it, changing nothing else. */
    Canvas draw(int width, int height);
}
