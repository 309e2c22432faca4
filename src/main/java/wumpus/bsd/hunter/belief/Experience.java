package wumpus.bsd.hunter.belief;

/**
 * What earlier games have shown of an opponent's rules. All versions of {@code wump} start with the same text, so only
 * playing shows which one it is. Later games can undo each finding, so one unusual cave cannot spoil a run. An "early
 * miss" is one of the first three misses of a game.
 *
 * @param restless whether the Wumpus has recently moved after an early miss, which never happens in Debian's version
 * @param quietMisses how many early misses in a row did not change a stench
 * @param ringlessCaves how many caves in a row had no ring
 */
public record Experience(boolean restless, int quietMisses, int ringlessCaves) {
    /** A restless Wumpus is noticed after about 1 early miss in 6. It goes unnoticed this long only 1 time in 1,500. */
    static final int CONVINCING_MISSES = 40;

    /** After this many caves in a row with no ring, the next is expected to have none. */
    public static final int CONVINCING_CAVES = 3;

    /** An opponent not yet played. */
    public static final Experience NONE = new Experience(false, 0, 0);

    /** An opponent that is known to follow Debian's rules. */
    public static final Experience DEBIAN = new Experience(false, CONVINCING_MISSES, 0);

    /** Tells whether the next cave is likely to have a ring. */
    public boolean expectsRing() {
        return ringlessCaves < CONVINCING_CAVES;
    }
}
