package wumpus.grid.session;

import java.time.InstantSource;

/** Times a puzzle. It is read each time that the player does something. */
final class Stopwatch {
    /** The player has probably left the keyboard, so a longer pause counts as this much. */
    private static final long LONGEST_PAUSE_MILLIS = 5 * 60 * 1_000;

    private final InstantSource clock;
    private long lastRead;
    private long millis;

    /** Starts with the time that was spent before the game was resumed. */
    Stopwatch(InstantSource clock, int seconds) {
        this.clock = clock;
        lastRead = clock.millis();
        millis = 1_000L * seconds;
    }

    /** Does not count the time since it was last read. */
    void skip() {
        lastRead = clock.millis();
    }

    int seconds() {
        long now = clock.millis();
        millis += Math.max(0, Math.min(LONGEST_PAUSE_MILLIS, now - lastRead));
        lastRead = now;
        return (int) (millis / 1_000);
    }
}
