package wumpus.grid.player;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A guess-free cave of some level.
 *
 * @param day the date, if it is a daily
 */
public record Puzzle(Level level, Optional<LocalDate> day) {
    /** The size of every daily. */
    public static final int DAILY_SIZE = 6;

    /** Returns a puzzle that is no daily. */
    public static Puzzle of(Level level) {
        return new Puzzle(level, Optional.empty());
    }

    /** Returns the warm-up of a day. They get harder through the week. */
    public static Puzzle daily(LocalDate day) {
        Level level = switch (day.getDayOfWeek()) {
            case MONDAY, TUESDAY -> Level.EASY;
            case WEDNESDAY, THURSDAY, FRIDAY -> Level.MEDIUM;
            case SATURDAY, SUNDAY -> Level.HARD;
        };
        return new Puzzle(level, Optional.of(day));
    }

    /** Returns the expert puzzle of a day. */
    public static Puzzle expertDaily(LocalDate day) {
        return new Puzzle(Level.EXPERT, Optional.of(day));
    }

    /** Tells whether it has the highest level. */
    public boolean isExpert() {
        return level == Level.EXPERT;
    }

    /** Returns the other daily of the same date. This must be a daily. */
    public Puzzle otherDaily() {
        return isExpert() ? daily(day.orElseThrow()) : expertDaily(day.orElseThrow());
    }

    /** Tells whether it is the daily of a Saturday or a Sunday. */
    public boolean isOnAWeekend() {
        return day.isPresent() && day.get().getDayOfWeek().compareTo(DayOfWeek.SATURDAY) >= 0;
    }

    // Written by hand: Java builds a record's equals and hashCode at first use, which adds 40 ms to the start.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Puzzle that && level == that.level && day.equals(that.day);
    }

    @Override
    public int hashCode() {
        return Objects.hash(level, day);
    }
}
