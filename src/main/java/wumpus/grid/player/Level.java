package wumpus.grid.player;

/** How hard a puzzle is: see docs/puzzles.md. The menu, the options and the records all follow this table. */
public enum Level {
    EASY(10),
    MEDIUM(10),
    HARD(10),
    EXPERT(6);

    private final int maxSize;

    /** Makes a row of the table. */
    Level(int maxSize) {
        this.maxSize = maxSize;
    }

    /** Returns the largest size. Larger caves of this level are too rare to deal. */
    public int maxSize() {
        return maxSize;
    }
}
