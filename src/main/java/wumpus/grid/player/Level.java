package wumpus.grid.player;

/** How hard a puzzle is: see docs/puzzles.md. The menu, the options and the records all follow this table. */
public enum Level {
    EASY('e', 10, "read the warnings"),
    MEDIUM('m', 10, "count pits and bats"),
    HARD('h', 10, "combine the clues"),
    EXPERT('x', 6, "three leaps or more");

    private final char key;
    private final int maxSize;
    private final String task;

    /** Makes a row of the table. */
    Level(char key, int maxSize, String task) {
        this.key = key;
        this.maxSize = maxSize;
        this.task = task;
    }

    /** Returns the key that picks it in the puzzle menu. */
    public char key() {
        return key;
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
