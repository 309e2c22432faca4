package wumpus.grid.player;

/** What an action achieved, apart from taking her somewhere. */
public enum News {
    NONE,
    TOOK_GOLD,
    HIT,
    MISSED
}
