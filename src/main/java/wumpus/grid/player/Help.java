package wumpus.grid.player;

/** A kind of help. A win with any of them is not clean. */
public enum Help {
    HINT,
    ODDS,
    DEBUG,
    AUTO
}
