package wumpus.grid.player;

/** How hard a puzzle is: see docs/puzzles.md. The menu, the options and the records all follow this table. */
public enum Level {
    EASY(10, "read the warnings"),
    MEDIUM(10, "count pits and bats"),
    HARD(10, "combine the clues"),
    EXPERT(6, "three leaps or more");

    private final int maxSize;
    private final String task;

    /** Makes a row of the table. */
    Level(int maxSize, String task) {
        this.maxSize = maxSize;
        this.task = task;
    }

    /** Returns the largest size. Larger caves of this level are too rare to deal. */
    public int maxSize() {
        return maxSize;
    }

    /** Says in a few words what the player has to do. */
    public String task() {
        return task;
    }
}
