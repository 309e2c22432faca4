package wumpus.bsd.hunter.policy;

/** One way that a plan may turn out with the game still on: its chance, and the features of the position it leaves. */
final class Outlook {
    private static final int FEATURES = Feature.values().length;

    private final double chance;
    private final double[] features = new double[FEATURES];

    /** Starts with every feature at zero. */
    Outlook(double chance) {
        this.chance = chance;
    }

    /** Sets a feature, and returns this outlook. */
    @SuppressWarnings("EnumOrdinal")
    Outlook with(Feature feature, double size) {
        features[feature.ordinal()] = size;
        return this;
    }

    /** Returns the chance that the plan turns out this way. */
    double chance() {
        return chance;
    }

    /** Returns the sizes of the features, in their order, without copying them. */
    double[] features() {
        return features;
    }
}
