package wumpus.bsd.hunter;

/** One way that a plan may turn out with the game still on: its chance, and the signs of the position it leaves. */
final class Outlook {
    private final double chance;
    private final double[] signs = new double[Sign.ALL.size()];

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

    /** Returns the size of the sign at an index of {@link Sign#ALL}. */
    double sign(int index) {
        return signs[index];
    }

    /** Returns the sum of the signs, each times its weight. */
    double weighed(double[] weights) {
        double sum = 0;
        for (int i = 0; i < signs.length; i++) {
            sum += weights[i] * signs[i];
        }
        return sum;
    }
}
