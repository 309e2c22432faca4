package wumpus.chance;

import java.util.List;

/** A source of chance. The rules roll through this interface, so a test can script every roll. */
public interface Dice {
    /** Rolls a number from 0 to {@code bound - 1}, all equally likely. The bound must be positive. */
    int below(int bound);

    /** Returns true {@code times} times in {@code outOf}, with one roll. */
    default boolean chance(int times, int outOf) {
        return below(outOf) < times;
    }

    /** Rolls a number from 0 up to 1, in fine and equally likely steps, with one roll. */
    default double fraction() {
        return below(1 << 30) / (double) (1 << 30);
    }

    /** Picks one of the choices, all equally likely, with one roll. There must be at least one. */
    default <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }
}
