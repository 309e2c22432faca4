package wumpus.grid.player;

/** The constants of the rules, which every player is told. New caves, play and cave files follow them. */
public final class Rules {
    public static final int MIN_SIZE = 4;
    public static final int MAX_SIZE = 100;
    public static final int PITS = 2;
    public static final int BATS = 2;
    public static final int ARROWS = 3;
    public static final int ARROW_RANGE = 3;

    /** A miss moves the Wumpus this many times in {@link #FLEES_OUT_OF}. */
    public static final int FLEES_TIMES = 3;

    public static final int FLEES_OUT_OF = 4;

    private Rules() {}

    /** Returns how many actions an agent may ask for in a game, refused ones included. A person has no limit. */
    public static long actionCap(int size) {
        return 20L * size * size + 200;
    }
}
