package wumpus.grid.odds;

/**
 * The exact odds cannot be worked out, most likely because a rule has been changed. The game can go on without them.
 */
public final class NoOddsException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public NoOddsException(String cause) {
        super("there are no exact odds, as " + cause);
    }
}
