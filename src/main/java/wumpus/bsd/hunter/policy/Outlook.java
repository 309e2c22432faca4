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

    /** Starts with the features of another. */
    Outlook(double chance, Outlook other) {
        this.chance = chance;
        System.arraycopy(other.features, 0, features, 0, FEATURES);
    }

    /** Sets a feature, and returns this outlook. */
    @SuppressWarnings("EnumOrdinal")
    Outlook with(Feature feature, double size) {
        features[feature.ordinal()] = size;
        return this;
    }

    /** Tells whether a feature has any size. */
    @SuppressWarnings("EnumOrdinal")
    boolean has(Feature feature) {
        return features[feature.ordinal()] > 0;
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
