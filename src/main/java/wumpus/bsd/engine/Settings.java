package wumpus.bsd.engine;

/** The options of a game of {@code wump}. */
public record Settings(int rooms, int tunnels, int bats, int pits, int arrows, boolean hard) {
    public static final Settings DEFAULT = new Settings(20, 3, 3, 3, 5, false);

    // wump picks a hard game's extra hazards before it seeds its random generator, so it always gets these numbers.
    private static final int ROLL_FOR_BATS = 1_804_289_383;
    private static final int ROLL_FOR_PITS = 846_930_886;

    /** Returns these settings with the changes of {@code wump -h}: more hazards, and a Wumpus that moves more often. */
    public Settings hardened() {
        int half = rooms / 2;
        return new Settings(
                rooms, tunnels, bats + ROLL_FOR_BATS % half + 1, pits + ROLL_FOR_PITS % half + 1, arrows, true);
    }
}
