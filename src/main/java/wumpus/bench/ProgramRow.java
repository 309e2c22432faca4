package wumpus.bench;

import java.util.BitSet;
import java.util.Optional;

/**
 * An outside program's row, with its comparison to {@code best}.
 *
 * @param stopReason why its run ended early, if the games that were not played count as lost
 * @param note what went wrong, in one line, or ""
 * @param scoredGames the games requested if there is a stop reason, and otherwise the games played
 * @param versusBest its share of wins minus the share of {@code best}, in the scored games
 */
record ProgramRow(
        Entrant entrant, Row row, Optional<String> stopReason, String note, int scoredGames, Interval versusBest) {
    static ProgramRow of(
            Entrant entrant, Row row, Optional<String> stopReason, String note, BitSet wins, Baseline best) {
        int scoredGames =
                stopReason.isPresent() ? row.requested() : (int) row.tally().games();
        return new ProgramRow(entrant, row, stopReason, note, scoredGames, best.difference(wins, scoredGames));
    }

    /** Returns the row of work that has no program to run. */
    static ProgramRow unplayable(Entrant entrant, int games, Baseline best) {
        String fault = entrant.work().note();
        return of(
                entrant,
                new Row(entrant.name(), new Tally(), games, 0, Optional.empty()),
                Optional.of(fault),
                fault,
                new BitSet(),
                best);
    }
}
