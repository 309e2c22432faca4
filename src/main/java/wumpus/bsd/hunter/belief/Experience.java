package wumpus.bsd.hunter.belief;

/**
 * What earlier games have shown of an opponent's rules. All versions of {@code wump} open with the same words, so only
 * play tells them apart.
 *
 * @param restless whether its Wumpus has moved for a miss that Debian's sits out
 * @param quietMisses how many such misses have left a stench where it was
 * @param oneWay whether a tunnel has been seen that has none leading back
 */
public record Experience(boolean restless, int quietMisses, RingKind ring, boolean oneWay) {
    /** A restless Wumpus gives itself away at about one such miss in six, so it lasts this many once in 1,500 runs. */
    static final int CONVINCING_MISSES = 40;

    /** An opponent not yet played. */
    public static final Experience NONE = new Experience(false, 0, RingKind.WHOLE, false);

    /** An opponent known to keep Debian's rules. */
    public static final Experience DEBIAN = new Experience(false, CONVINCING_MISSES, RingKind.WHOLE, true);

    /** The most that can be expected of the ring. */
    public enum RingKind {
        /** One ring runs through all rooms. */
        WHOLE,
        /** The hop may split it into several. */
        BROKEN,
        /** There is none. */
        ABSENT
    }
}
