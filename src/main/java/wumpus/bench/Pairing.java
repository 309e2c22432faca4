package wumpus.bench;

import java.util.BitSet;

/**
 * Compares two contestants game by game. On the same caves their luck is largely shared, so the difference is known far
 * better than their two intervals suggest.
 */
public final class Pairing {
    private final BitSet baselineWins = new BitSet();
    private final BitSet challengerWins = new BitSet();

    /** Returns a contestant that plays as the given one, and is the baseline. */
    public Contestant baseline(Contestant contestant) {
        return game -> note(baselineWins, game, contestant.play(game));
    }

    /** Notes the challenger's outcome of a game, and returns it. */
    public Outcome challenger(int game, Outcome outcome) {
        return note(challengerWins, game, outcome);
    }

    /** Tells whether the baseline won a game. */
    public synchronized boolean baselineWon(int game) {
        return baselineWins.get(game);
    }

    /** Returns the challenger's win rate less the baseline's, over the first games, which both must have played. */
    public synchronized Interval difference(int games) {
        BitSet differing = challengerWins.get(0, games);
        differing.xor(baselineWins.get(0, games));
        int either = differing.cardinality();
        differing.and(challengerWins);
        return Interval.paired(differing.cardinality(), either - differing.cardinality(), games);
    }

    private synchronized Outcome note(BitSet wins, int game, Outcome outcome) {
        wins.set(game, outcome.loss().isEmpty());
        return outcome;
    }
}
