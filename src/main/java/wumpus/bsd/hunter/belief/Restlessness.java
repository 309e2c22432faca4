package wumpus.bsd.hunter.belief;

/** How readily the Wumpus moves for a miss. Debian's sits out three, and those of other versions may not. */
final class Restlessness {
    private static final int MISSES_IGNORED = 3;

    private final boolean hard;
    private boolean restless;
    private int quietMisses;
    private int misses;

    /** Starts a game, which may look like a hard one, with what earlier games have shown. */
    Restlessness(boolean hard, Experience experience) {
        this.hard = hard;
        restless = experience.restless();
        quietMisses = experience.quietMisses();
    }

    /** Returns the chance that one more miss moves the Wumpus. */
    double moveChanceOnNextMiss() {
        double debian = misses < MISSES_IGNORED ? 0 : misses == MISSES_IGNORED ? 1 : 0.25;
        double netBsd = misses == 0 ? 1 / 3.0 : 0.42;
        if (hard || restless) {
            return hard ? 0.55 : netBsd;
        }
        return mayBeRestless() ? (debian + netBsd) / 2 : debian;
    }

    /** Learns from the stench in the hunter's room before a miss and after it. */
    void miss(boolean stenchBefore, boolean stenchAfter) {
        if (misses++ >= MISSES_IGNORED) {
            return;
        }
        if (stenchBefore != stenchAfter) {
            restless = true;
            quietMisses = 0;
        } else if (stenchBefore) {
            quietMisses = Math.min(Experience.CONVINCING_MISSES, quietMisses + 1);
            restless &= quietMisses < Experience.CONVINCING_MISSES;
        }
    }

    /** Tells whether an early miss may move the Wumpus. */
    boolean mayBeRestless() {
        return hard || restless || quietMisses < Experience.CONVINCING_MISSES;
    }

    /** Adds what is known of the Wumpus to what is known of the tunnels. */
    Experience experience(KnownTunnels tunnels) {
        return new Experience(restless, quietMisses, tunnels.ring().ringlessCaves());
    }
}
