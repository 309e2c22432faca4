package wumpus.bsd.hunter;

/** One way that a plan may turn out with the game still on: its chance, and the signs of the position it leaves. */
final class Outlook {
    private static final int SIGNS = Sign.values().length;

    private final double chance;
    private final double[] signs = new double[SIGNS];

    /** Starts with every sign at zero. */
    Outlook(double chance) {
        this.chance = chance;
    }

    /** Sets a sign, and returns this outlook. */
    @SuppressWarnings("EnumOrdinal")
    Outlook with(Sign sign, double size) {
        signs[sign.ordinal()] = size;
        return this;
    }

    /** Returns the chance that the plan turns out this way. */
    double chance() {
        return chance;
    }

    /** Returns the sizes of the signs, in their order, without copying them. */
    double[] signs() {
        return signs;
    }
}
