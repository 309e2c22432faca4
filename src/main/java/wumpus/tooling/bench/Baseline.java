package wumpus.tooling.bench;

import java.util.BitSet;
import java.util.List;

/**
 * How {@code best} did in a series. Programs are compared with it game by game: in the same caves both have much the
 * same luck, so their difference is known far more exactly than their two intervals suggest.
 *
 * @param wins the numbers of the games that it won
 * @param firstLost those of the first few that it lost
 */
public record Baseline(BitSet wins, List<Integer> firstLost) {
    /** The baseline when {@code best} did not play. */
    static final Baseline NONE = new Baseline(new BitSet(), List.of());

    /** Returns a program's share of wins minus the share of {@code best}, in games 0 to {@code games - 1}. */
    Interval difference(BitSet programWins, int games) {
        BitSet onlyProgram = programWins.get(0, games);
        onlyProgram.andNot(wins);
        BitSet onlyBest = wins.get(0, games);
        onlyBest.andNot(programWins);
        return Interval.paired(onlyProgram.cardinality(), onlyBest.cardinality(), games);
    }
}
