package wumpus.grid.player;

/** How a game ended. */
public enum Ending {
    WON,
    FELL,
    EATEN,
    OUT_OF_ARROWS
}
