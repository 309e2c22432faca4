package wumpus.grid.game;

import wumpus.chance.SplitMix;
import wumpus.grid.cave.Layout;

/**
 * One attempt at one cave.
 *
 * @param seed what the cave was dealt from, and what later luck and later caves derive from
 * @param attempt 1 for the first try at this cave
 * @param luck the seed of this attempt's dice
 */
public record Deal(Layout layout, long seed, int attempt, long luck) {
    /** Returns the first attempt at a cave. */
    public static Deal first(Layout layout, long seed) {
        return attempt(layout, seed, 1);
    }

    /** Returns the first attempt at the cave that a seed deals. */
    public static Deal of(int size, long seed) {
        return first(Layout.deal(size, new SplitMix(seed)), seed);
    }

    /** Returns the next attempt at the same cave, with fresh luck. */
    public Deal again() {
        return attempt(layout, seed, attempt + 1);
    }

    /** Starts the game. Each call starts an identical one. */
    public Game start() {
        return new Game(layout, new SplitMix(luck));
    }

    /** Returns a numbered attempt, whose luck is that side stream of the seed. */
    private static Deal attempt(Layout layout, long seed, int attempt) {
        return new Deal(layout, seed, attempt, SplitMix.derive(seed, attempt));
    }
}
