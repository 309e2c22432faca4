package wumpus.grid.player;

/** A kind of help. A win counts as "clean" only if the player used none of them. */
public enum Help {
    HINT,
    ODDS,
    DEBUG,
    AUTO
}
