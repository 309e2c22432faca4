package wumpus.bench;

/** An estimate of a share, with its 95% confidence interval. */
public record Interval(double estimate, double low, double high) {
    private static final double Z = 1.959964;

    /** Returns Wilson's interval for so many successes in so many trials, which holds up near 0 and 1. */
    static Interval wilson(long successes, long trials) {
        if (trials == 0) {
            return new Interval(0, 0, 1);
        }
        double share = successes / (double) trials;
        double spread = Z * Z / trials;
        double middle = (share + spread / 2) / (1 + spread);
        double half = Z * Math.sqrt(share * (1 - share) / trials + spread / (4 * trials)) / (1 + spread);
        return new Interval(share, Math.max(0, middle - half), Math.min(1, middle + half));
    }
}
