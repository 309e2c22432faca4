package wumpus.bsd.hunter.belief;

/**
 * What earlier games have shown of an opponent's rules. All versions of {@code wump} open with the same words, so only
 * play tells them apart. Later games can undo each of these findings, so one odd cave cannot spoil a run.
 *
 * @param restless whether the Wumpus has lately moved after an early miss, which Debian's never does
 * @param quietMisses how many early misses in a row have left a stench where it was
 * @param ringlessCaves how many caves in a row had no ring
 */
public record Experience(boolean restless, int quietMisses, int ringlessCaves) {
    /** A restless Wumpus shows itself at about one early miss in six, so it hides this long once in 1,500 tries. */
    static final int CONVINCING_MISSES = 40;

    /** After this many caves in a row with no ring, the next is expected to have none. */
    public static final int CONVINCING_CAVES = 3;

    /** An opponent not yet played. */
    public static final Experience NONE = new Experience(false, 0, 0);

    /** An opponent known to keep Debian's rules. */
    public static final Experience DEBIAN = new Experience(false, CONVINCING_MISSES, 0);

    /** Tells whether the next cave is likely to have a ring. */
    public boolean expectsRing() {
        return ringlessCaves < CONVINCING_CAVES;
    }
}
