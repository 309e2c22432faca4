package wumpus.grid.session;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import wumpus.grid.history.Days;
import wumpus.grid.history.History;
import wumpus.grid.history.PuzzleResult;

/**
 * What the ending of a daily puzzle shows from the player's saved games.
 *
 * @param solvedEarlier whether it is only being shown again
 * @param counts whether this game makes its date count
 * @param otherSolved whether the player has solved the other daily of that date
 */
public record DailySummary(
        boolean solvedEarlier, boolean counts, boolean otherSolved, int daysInARow, Days days, ZonedDateTime now) {
    static DailySummary of(PuzzleResult game, History history, boolean solvedEarlier, ZonedDateTime now) {
        LocalDate asOf = solvedEarlier ? game.begun().orElse(now.toLocalDate()) : now.toLocalDate();
        return new DailySummary(
                solvedEarlier,
                game.countsForItsDay(),
                history.firstWin(game.puzzle().otherDaily()).isPresent(),
                history.days().inARow(asOf),
                history.days(),
                now);
    }

    /** Returns the time until the next daily. A day on which summer time starts or ends is not 24 hours long. */
    public Duration untilMidnight() {
        return Duration.between(now, now.toLocalDate().plusDays(1).atStartOfDay(now.getZone()));
    }
}
