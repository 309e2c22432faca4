package wumpus.bsd.engine;

/** The options of a game of {@code wump}. */
public record Settings(int rooms, int tunnels, int bats, int pits, int arrows, boolean hard) {
    public static final Settings DEFAULT = new Settings(20, 3, 3, 3, 5, false);

    // wump rolls the extra hazards of a hard game before it seeds its dice, so it always gets these two numbers.
    private static final int ROLL_FOR_BATS = 1_804_289_383;
    private static final int ROLL_FOR_PITS = 846_930_886;

    /** Returns these settings with the extra hazards, and the restless Wumpus, of {@code -h}. */
    public Settings hardened() {
        int half = rooms / 2;
        return new Settings(
                rooms, tunnels, bats + ROLL_FOR_BATS % half + 1, pits + ROLL_FOR_PITS % half + 1, arrows, true);
    }
}
