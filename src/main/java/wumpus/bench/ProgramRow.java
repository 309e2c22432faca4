package wumpus.bench;

import java.util.BitSet;
import java.util.Optional;

/**
 * An outside program's row, with its comparison to {@code best}.
 *
 * @param stopReason why its run ended early, if the games that were not played count as lost
 * @param scoredGames the games requested if there is such a reason, and otherwise the games played
 * @param versusBest its share of wins minus the share of {@code best}, in the scored games
 */
record ProgramRow(Row row, Optional<String> stopReason, int scoredGames, Interval versusBest) {
    static ProgramRow of(Row row, Optional<String> stopReason, BitSet wins, Baseline best) {
        int scoredGames =
                stopReason.isPresent() ? row.requested() : (int) row.tally().games();
        return new ProgramRow(row, stopReason, scoredGames, best.difference(wins, scoredGames));
    }
}
