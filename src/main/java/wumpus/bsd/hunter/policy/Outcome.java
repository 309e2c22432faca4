package wumpus.bsd.hunter.policy;

/** One way that a plan may turn out with the game still on: its chance, and the features of the position it leaves. */
final class Outcome {
    private static final int FEATURES = Feature.values().length;

    private final double chance;
    private final double[] features = new double[FEATURES];

    /** Starts with every feature at zero. */
    Outcome(double chance) {
        this.chance = chance;
    }

    /** Starts with the features of another. */
    Outcome(double chance, Outcome other) {
        this.chance = chance;
        System.arraycopy(other.features, 0, features, 0, FEATURES);
    }

    /** Sets a feature, and returns this outlook. */
    @SuppressWarnings("EnumOrdinal")
    Outcome with(Feature feature, double value) {
        features[feature.ordinal()] = value;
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
