package wumpus.grid.player;

/** How many of the three rules of proof a guess-free cave needs. See docs/puzzles.md. */
public enum Level {
    EASY,
    MEDIUM,
    HARD;

    /** Larger caves that need more than the first rule are too rare to deal. */
    public static final int MAX_SIZE = 10;
}
