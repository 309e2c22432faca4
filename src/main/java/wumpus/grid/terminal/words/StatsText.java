package wumpus.grid.terminal.words;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import wumpus.grid.history.Stats;
import wumpus.text.Text;

/** Lays out the player's figures, in lines that fit the smallest window and need no colour. */
public final class StatsText {
    private static final int WEEKS = 5;
    private static final String ROW = "%-6s %6s %5s %5s %5s %6s";

    private StatsText() {}

    public static List<String> lines(Stats stats) {
        List<String> lines = new ArrayList<>();
        lines.add("Days in a row: " + stats.days().inARow(stats.today()) + " (best: "
                + stats.days().mostInARow() + ")");
        lines.add("Streak: " + Text.count(stats.streak(), "clean puzzle"));
        lines.addAll(List.of("", "    Mon  Tue  Wed  Thu  Fri  Sat  Sun"));
        LocalDate thisMonday = stats.today().with(DayOfWeek.MONDAY);
        for (int back = WEEKS - 1; back >= 0; back--) {
            lines.add(week(thisMonday.minusWeeks(back), stats));
        }
        lines.addAll(List.of("    ( ) warm-up won   [ ] expert won", ""));
        lines.add(String.format(Locale.ROOT, ROW, "level", "played", "won", "clean", "best", "median"));
        stats.levels()
                .forEach((level, figures) -> lines.add(String.format(
                        Locale.ROOT,
                        ROW,
                        Text.word(level),
                        figures.played(),
                        figures.won(),
                        figures.clean(),
                        time(figures.best()),
                        time(figures.median()))));
        lines.add("Times are for wins at the first try.");
        return lines;
    }

    /** Writes a time as 2:41, or as 1:02:41 from an hour on. */
    static String time(OptionalInt seconds) {
        if (seconds.isEmpty()) {
            return "-";
        }
        Duration time = Duration.ofSeconds(seconds.getAsInt());
        return time.toHours() == 0
                ? String.format(Locale.ROOT, "%d:%02d", time.toMinutes(), time.toSecondsPart())
                : String.format(
                        Locale.ROOT, "%d:%02d:%02d", time.toHours(), time.toMinutesPart(), time.toSecondsPart());
    }

    /** Draws the days of a week up to today, after the name of the month in which it starts. */
    private static String week(LocalDate monday, Stats stats) {
        StringBuilder line =
                new StringBuilder(Text.capitalize(Text.word(monday.getMonth())).substring(0, 3));
        for (LocalDate day = monday;
                day.isBefore(monday.plusWeeks(1)) && !day.isAfter(stats.today());
                day = day.plusDays(1)) {
            Boolean expert = stats.days().expertWon().get(day);
            String form = expert == null ? "  %2d " : expert ? " [%2d]" : " (%2d)";
            line.append(String.format(Locale.ROOT, form, day.getDayOfMonth()));
        }
        return line.toString().stripTrailing();
    }
}
