package wumpus.bsd.hunter.policy;

/** One possible result of a plan that does not end the game: its chance, and the features of the new position. */
final class PlanResult {
    private static final int FEATURES = Feature.values().length;

    private final double chance;
    private final double[] features = new double[FEATURES];

    PlanResult(double chance) {
        this.chance = chance;
    }

    PlanResult(double chance, PlanResult other) {
        this.chance = chance;
        System.arraycopy(other.features, 0, features, 0, FEATURES);
    }

    @SuppressWarnings("EnumOrdinal")
    PlanResult with(Feature feature, double value) {
        features[feature.ordinal()] = value;
        return this;
    }

    double chance() {
        return chance;
    }

    /** Returns the values of the features, in the order of {@link Feature}. The array is not copied. */
    double[] features() {
        return features;
    }
}
