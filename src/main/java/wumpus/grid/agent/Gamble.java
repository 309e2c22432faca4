package wumpus.grid.agent;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import wumpus.grid.player.Action;
import wumpus.grid.player.Position;

/** A step or a shot that may go wrong, from a room that she can reach safely, with the size of each factor. */
record Gamble(Position from, Action action, EnumMap<Factor, Double> factors) {
    /** Starts a gamble with no factors. */
    Gamble(Position from, Action action) {
        this(from, action, new EnumMap<>(Factor.class));
    }

    /** Sets a factor, and returns this gamble. */
    Gamble with(Factor factor, double size) {
        factors.put(factor, size);
        return this;
    }

    /** Returns the sum of the factors times their weights. */
    double score(ToDoubleFunction<Factor> weights) {
        double score = 0;
        for (Map.Entry<Factor, Double> factor : factors.entrySet()) {
            score += factor.getValue() * weights.applyAsDouble(factor.getKey());
        }
        return score;
    }
}
