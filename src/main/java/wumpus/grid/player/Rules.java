package wumpus.grid.player;

/** The numbers of the game that every player is told. */
public final class Rules {
    public static final int MIN_SIZE = 4;
    public static final int MAX_SIZE = 100;
    public static final int ARROWS = 3;
    public static final int ARROW_RANGE = 3;

    private Rules() {}
}
