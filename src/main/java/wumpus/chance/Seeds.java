package wumpus.chance;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Makes seeds. Unless they are secret, they are short enough for a person to type. */
public final class Seeds {
    private static final int LIMIT = 100_000_000;
    private static final long SUCCESSOR_STREAM = -1_000;

    private Seeds() {}

    /** Returns a seed that differs from run to run. */
    public static long fresh() {
        return ThreadLocalRandom.current().nextInt(LIMIT);
    }

    /** Returns the seed that follows this one, always the same, so that a seeded run repeats. */
    public static long after(long seed) {
        return Math.floorMod(SplitMix.derive(seed, SUCCESSOR_STREAM), LIMIT);
    }

    /** Returns a seed that nobody can guess. It has 15 digits, which is the most that a spreadsheet keeps. */
    public static long secret() {
        return new SecureRandom().nextLong(100_000_000_000_000L, 900_000_000_000_000L);
    }
}
