package wumpus.grid.player;

/** What an action achieved, apart from moving the player. */
public enum News {
    NONE,
    TOOK_GOLD,
    HIT,
    MISSED
}
