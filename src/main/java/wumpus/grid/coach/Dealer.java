package wumpus.grid.coach;

import wumpus.grid.game.Deal;
import wumpus.grid.player.GameOptions;

/** Deals the kind of cave that a game's options ask for. */
public final class Dealer {
    private Dealer() {}

    /** Returns the first attempt at the cave of a seed. */
    public static Deal deal(int size, long seed, GameOptions options) {
        return options.fair() ? GuessFree.deal(size, seed) : Deal.of(size, seed);
    }
}
