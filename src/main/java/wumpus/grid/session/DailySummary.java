package wumpus.grid.session;

import java.time.LocalDate;
import java.time.LocalDateTime;
import wumpus.grid.store.PuzzleResult;

/**
 * What the ending of a daily puzzle shows from the player's saved games.
 *
 * @param solvedEarlier whether it is only being shown again
 * @param counts whether this game makes its date count
 * @param otherSolved whether she has solved the other daily of that date
 */
public record DailySummary(
        boolean solvedEarlier, boolean counts, boolean otherSolved, int daysInARow, LocalDateTime now) {
    static DailySummary of(PuzzleResult game, History history, boolean solvedEarlier, LocalDateTime now) {
        LocalDate asOf = solvedEarlier ? game.begun().orElse(now.toLocalDate()) : now.toLocalDate();
        return new DailySummary(
                solvedEarlier,
                History.countsForItsDay(game),
                history.firstWin(game.puzzle().otherDaily()).isPresent(),
                history.days().inARow(asOf),
                now);
    }
}
