package wumpus.chance;

/** An estimate of a win rate, or of the difference between two win rates, with its 95% confidence interval. */
public record Interval(double estimate, double low, double high) {
    private static final double Z = 1.959964;

    /** Returns Wilson's interval for a proportion of successes. It stays accurate near 0 and 1. */
    public static Interval wilson(long successes, long trials) {
        if (trials == 0) {
            return new Interval(0, 0, 1);
        }
        double share = successes / (double) trials;
        double spread = Z * Z / trials;
        double middle = (share + spread / 2) / (1 + spread);
        double half = Z * Math.sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread);
        return new Interval(share, Math.max(0, middle - half), Math.min(1, middle + half));
    }

    /**
     * Returns Bonett and Price's interval for the difference between two agents' win rates in the same trials. It needs
     * the number of trials in which only the first succeeded, and the number in which only the second did.
     */
    public static Interval paired(long onlyFirst, long onlySecond, long trials) {
        double first = (onlyFirst + 1.0) / (trials + 2);
        double second = (onlySecond + 1.0) / (trials + 2);
        double middle = first - second;
        double half = Z * Math.sqrt((first + second - middle * middle) / (trials + 2));
        return new Interval(
                (onlyFirst - onlySecond) / (double) Math.max(1, trials),
                Math.max(-1, middle - half),
                Math.min(1, middle + half));
    }
}
