package wumpus.grid.player;

/**
 * What stays the same from one game of a session to the next, and is saved with each.
 *
 * @param fair whether caves are dealt guess-free
 * @param notes whether visited rooms keep their percepts
 */
public record GameOptions(boolean fair, boolean notes) {
    /** The options of {@code wumpus 6}. */
    public static final GameOptions CLASSIC = new GameOptions(false, true);
}
