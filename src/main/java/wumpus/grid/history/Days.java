package wumpus.grid.history;

import java.time.LocalDate;
import java.util.NavigableMap;

/**
 * The days on which the player won that day's daily puzzle.
 *
 * @param expertWon for each such day, whether the player won the expert puzzle
 */
public record Days(NavigableMap<LocalDate, Boolean> expertWon) {
    /** Counts the days in a row up to today or, if today's puzzle is not won yet, up to yesterday. */
    public int inARow(LocalDate today) {
        int count = 0;
        for (LocalDate day = expertWon.containsKey(today) ? today : today.minusDays(1);
                expertWon.containsKey(day);
                day = day.minusDays(1)) {
            count++;
        }
        return count;
    }

    public int mostInARow() {
        int most = 0;
        int count = 0;
        for (LocalDate day : expertWon.keySet()) {
            count = expertWon.containsKey(day.minusDays(1)) ? count + 1 : 1;
            most = Math.max(most, count);
        }
        return most;
    }
}
