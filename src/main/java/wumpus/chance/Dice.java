package wumpus.chance;

import java.util.List;

/** A source of random numbers. The rules use only this interface, so a test can decide every roll. */
public interface Dice {
    /** Rolls a number from 0 to {@code bound - 1}, all equally likely. The bound must be positive. */
    int below(int bound);

    /** Returns true with a probability of {@code times / outOf}. It uses one roll. */
    default boolean chance(int times, int outOf) {
        return below(outOf) < times;
    }

    /** Returns a random number that is at least 0 and less than 1. It uses one roll. */
    default double fraction() {
        return below(1 << 30) / (double) (1 << 30);
    }

    /** Picks one of the choices, all equally likely, with one roll. There must be at least one. */
    default <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
