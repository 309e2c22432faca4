package wumpus.grid.session;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.Optional;
import wumpus.grid.history.Days;
import wumpus.grid.history.History;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.player.Puzzle;

/**
 * What the ending of a daily puzzle shows from the player's saved games.
 *
 * @param solvedEarlier whether it is only being shown again
 * @param counts whether this game makes its date count, now or when that date comes
 * @param next the first of today's dailies that is not solved
 */
public record DailySummary(
        boolean solvedEarlier, boolean counts, Optional<Puzzle> next, int daysInARow, Days days, ZonedDateTime now) {

    static DailySummary of(PuzzleResult game, History history, boolean solvedEarlier, ZonedDateTime now) {
        LocalDate today = now.toLocalDate();
        LocalDate day = game.puzzle().day().orElseThrow();
        Days days = history.days(today);
        // An earlier win is shown again with the days in a row that it had then.
        LocalDate asOf = solvedEarlier && game.countsForItsDay() && day.isBefore(today) ? day : today;
        return new DailySummary(
                solvedEarlier, game.countsForItsDay(), history.firstUnsolved(today), days.inARow(asOf), days, now);
    }

    /** Returns the time until the next daily. A day on which summer time starts or ends is not 24 hours long. */
    public Duration untilMidnight() {
        return Duration.between(now, now.toLocalDate().plusDays(1).atStartOfDay(now.getZone()));
    }
}
