package wumpus.grid.game;

import wumpus.chance.SplitMix;
import wumpus.grid.cave.Layout;

/**
 * One attempt at one cave.
 *
 * @param seed the seed of the cave; the dice of each attempt and the next cave's seed are also computed from it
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

    /** Returns the next attempt at the same cave, with different dice. */
    public Deal again() {
        return attempt(layout, seed, attempt + 1);
    }

    /** Starts the game. Each call starts an identical one. */
    public Game start() {
        return new Game(layout, new SplitMix(luck));
    }

    /** Returns the attempt with the given number. The seed and that number decide its dice. */
    private static Deal attempt(Layout layout, long seed, int attempt) {
        return new Deal(layout, seed, attempt, SplitMix.derive(seed, attempt));
    }
}
