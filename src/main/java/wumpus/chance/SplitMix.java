package wumpus.chance;

/**
 * The SplitMix64 generator.
 *
 * <p>{@code java.util.Random} gives near-identical first rolls on consecutive seeds, and the JDK does not promise
 * that its other generators keep their sequences. A seed must mean the same game in every release.
 */
public final class SplitMix implements Dice {
    private static final long GAMMA = 0x9e3779b97f4a7c15L;

    private long state;

    public SplitMix(long seed) {
        state = seed;
    }

    /** Computes a new seed from a seed and a stream number. Each stream gives an unrelated sequence of rolls. */
    public static long derive(long seed, long stream) {
        return mix(mix(seed) ^ mix(~stream * GAMMA));
    }

    /** Returns the next 64 bits. */
    public long next() {
        state += GAMMA;
        return mix(state);
    }

    @Override
    public int below(int bound) {
        // Taking a remainder favours small results, but by less than one part in four billion.
        return (int) ((next() >>> 1) % bound);
    }

    private static long mix(long bits) {
        long z = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
        z = (z ^ (z >>> 27)) * 0x94d049bb133111ebL;
        return z ^ (z >>> 31);
    }
}
