package wumpus.grid.terminal.words;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.history.History;
import wumpus.grid.history.PuzzleResult;
import wumpus.grid.history.Stats;
import wumpus.grid.player.Puzzle;
import wumpus.text.Text;

/** Lays out the player's statistics, in lines that fit the smallest window and need no colour. */
public final class StatsText {
    public static final int WEEKS = 5;

    /** The line of the first week, the column of its first day, and the width of a day. */
    public static final int FIRST_LINE = 4;

    public static final int FIRST_COLUMN = 4;
    public static final int DAY_WIDTH = 5;

    private static final String ROW = "%-6s %6s %5s %5s %5s %6s";

    private StatsText() {}

    public static List<String> lines(Stats stats) {
        return lines(stats, stats.today().with(DayOfWeek.MONDAY).minusWeeks(WEEKS - 1));
    }

    /** Lays them out with a calendar that starts on a Monday. */
    public static List<String> lines(Stats stats, LocalDate firstMonday) {
        List<String> lines = new ArrayList<>();
        lines.add("Days in a row: " + stats.days().inARow(stats.today()) + " (best: "
                + stats.days().mostInARow() + ")");
        lines.add("Clean streak: " + Text.count(stats.streak(), "puzzle"));
        lines.addAll(List.of("", "    Mon  Tue  Wed  Thu  Fri  Sat  Sun"));
        for (int week = 0; week < WEEKS; week++) {
            lines.add(week(firstMonday.plusWeeks(week), stats));
        }
        lines.addAll(List.of("( ) warm-up won [ ] expert won * begun", ""));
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

    /** Says how a daily stands, in a few words. */
    public static String state(Puzzle daily, History history) {
        Optional<PuzzleResult> win = history.firstWin(daily);
        if (win.isPresent()) {
            boolean isClean = history.isFirstTry(win.get()) && !win.get().isSpoiled();
            return (isClean ? "Solved clean" : "Solved")
                    + (win.get().seconds().isPresent() ? " in " + time(win.get().seconds()) : "");
        } else if (!history.unfinished(daily).isEmpty()) {
            return "Begun";
        }
        boolean isLost = history.triesAt(daily).stream().anyMatch(game -> game.state() == PuzzleResult.State.LOST);
        return isLost ? "Lost; try again" : daily.isExpert() ? "New" : "New, " + Text.word(daily.level());
    }

    /** Writes a time as 2:41, or as 1:02:41 from an hour on. */
    public static String time(OptionalInt seconds) {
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
        StringBuilder line = new StringBuilder(Captions.abbreviation(monday.getMonth()));
        for (LocalDate day = monday;
                day.isBefore(monday.plusWeeks(1)) && !day.isAfter(stats.today());
                day = day.plusDays(1)) {
            Boolean expert = stats.days().expertWon().get(day);
            String form =
                    expert == null ? (stats.begun().contains(day) ? "  %2d*" : "  %2d ") : expert ? " [%2d]" : " (%2d)";
            line.append(String.format(Locale.ROOT, form, day.getDayOfMonth()));
        }
        return line.toString().stripTrailing();
    }
}
