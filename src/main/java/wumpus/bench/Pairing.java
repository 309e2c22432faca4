package wumpus.bench;

import java.util.BitSet;

/**
 * Compares two contestants game by game. On the same caves their luck is largely shared, so the difference is known far
 * better than their two intervals suggest.
 */
final class Pairing {
    private Pairing() {}

    /** Returns a contestant that plays as the given one, on any thread, and notes the games that it wins. */
    static Contestant noting(BitSet wins, Contestant contestant) {
        return game -> {
            Outcome outcome = contestant.play(game);
            synchronized (wins) {
                wins.set(game, outcome.loss().isEmpty());
            }
            return outcome;
        };
    }

    /** Returns one share of wins less a baseline's, over the first games. */
    static Interval difference(BitSet wins, BitSet baselineWins, int games) {
        BitSet differing = wins.get(0, games);
        differing.xor(baselineWins.get(0, games));
        int either = differing.cardinality();
        differing.and(wins);
        return Interval.paired(differing.cardinality(), either - differing.cardinality(), games);
    }
}
