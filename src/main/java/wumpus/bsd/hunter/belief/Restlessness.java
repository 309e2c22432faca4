package wumpus.bsd.hunter.belief;

/**
 * How likely a miss is to make the Wumpus move. In Debian's version it ignores the first three misses. In other
 * versions, and in a hard game, it may move sooner.
 */
final class Restlessness {
    private static final int MISSES_IGNORED = 3;

    private final boolean hard;
    private boolean restless;
    private int quietMisses;
    private int misses;

    Restlessness(boolean hard, Experience experience) {
        this.hard = hard;
        restless = experience.restless();
        quietMisses = experience.quietMisses();
    }

    double moveChanceOnNextMiss() {
        double debian = misses < MISSES_IGNORED ? 0 : misses == MISSES_IGNORED ? 1 : 0.25;
        double netBsd = misses == 0 ? 1 / 3.0 : 0.42;
        if (hard) {
            return 0.55;
        }
        if (restless) {
            return netBsd;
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

    /** Returns what is now known of the opponent's rules, for the next game. */
    Experience experience(int ringlessCaves) {
        return new Experience(restless, quietMisses, ringlessCaves);
    }
}
