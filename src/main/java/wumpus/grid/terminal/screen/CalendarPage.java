package wumpus.grid.terminal.screen;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.history.Stats;
import wumpus.grid.player.Puzzle;
import wumpus.grid.session.Home;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.Text;

/** The player's statistics, with a calendar in which the daily of an earlier day can be chosen. */
final class CalendarPage {
    /** The first column of the calendar, in a standard window. */
    private static final int LEFT = 20;

    private final Home home;
    private Stats stats;
    private LocalDate firstMonday;
    private LocalDate selected;

    CalendarPage(Home home) {
        this.home = home;
        stats = Stats.of(home.history(), home.today());
        selected = home.today();
        firstMonday = selected.with(DayOfWeek.MONDAY).minusWeeks(StatsText.WEEKS - 1);
    }

    /** Returns the player's choice, or nothing to go back to the menu. */
    Optional<Next> ask(Screen screen) {
        return Keys.ask(() -> keys(screen), line -> {
            home.dealAhead().accept(Puzzle.daily(selected));
            Key key = screen.ask((width, height) -> draw(WindowLayout.page(width, height), line), Screen.FOREVER);
            stats = stats.today().equals(home.today()) ? stats : Stats.of(home.history(), home.today());
            return key;
        });
    }

    private Keys<Next> keys(Screen screen) {
        Next warmUp = new Next.Daily(Puzzle.daily(selected));
        Keys<Next> keys = new Keys<Next>()
                .answer("Enter", "warm-up", "", warmUp)
                .answer("e", "expert", "", new Next.Daily(Puzzle.expertDaily(selected)));
        List<Paragraph> text = Paragraph.plain(StatsText.lines(stats));
        if (screen.height() <= text.size() + 3) {
            keys.run("Tab", "more", "", key -> new TextPage(screen, List.of(text)).read());
        }
        return keys.close("Esc", "back")
                .run("Arrows", "choose a day", "", this::move)
                .add("Click", "", "", key -> {
                    Optional<LocalDate> day = dayAt(key, left(screen.width()));
                    boolean wasSelected = day.equals(Optional.of(selected));
                    day.ifPresent(this::select);
                    return wasSelected ? Optional.of(warmUp) : Optional.empty();
                });
    }

    private static int left(int width) {
        return width >= Text.LINE_WIDTH ? LEFT : 1;
    }

    private Canvas draw(Canvas canvas, BottomLine keys) {
        int height = canvas.height();
        int left = left(canvas.width());
        List<String> lines = new ArrayList<>(StatsText.lines(stats, firstMonday));
        int below = StatsText.FIRST_LINE + StatsText.WEEKS;
        // In the smallest window, these take the place of the calendar's legend.
        lines.addAll(
                height > below + 5 ? below + 2 : below,
                List.of(state(Puzzle.daily(selected)), state(Puzzle.expertDaily(selected)), ""));
        for (int y = 0; y < Math.min(lines.size(), height - 1); y++) {
            canvas.write(left, y, lines.get(y), y < 2 ? Ink.STRONG : Ink.PLAIN);
        }
        int day = (int) ChronoUnit.DAYS.between(firstMonday, selected);
        int x = StatsText.FIRST_COLUMN + day % 7 * StatsText.DAY_WIDTH;
        int y = StatsText.FIRST_LINE + day / 7;
        canvas.write(
                left + x, y, (lines.get(y) + " ").substring(x, x + StatsText.DAY_WIDTH - 1), Ink.STRONG, Paper.LIT);
        canvas.putCursor(left + x + 2, y);
        keys.draw(canvas);
        return canvas;
    }

    private String state(Puzzle daily) {
        return Captions.date(selected).substring("Sat ".length()) + " " + Captions.kind(daily) + ": "
                + StatsText.state(daily, home.history());
    }

    private void move(Key arrow) {
        select(arrow.is("Up/Down") ? selected.plusWeeks(arrow.step()) : selected.plusDays(arrow.step()));
    }

    private Optional<LocalDate> dayAt(Key click, int left) {
        int week = click.y() - StatsText.FIRST_LINE;
        int day = Math.floorDiv(click.x() - left - StatsText.FIRST_COLUMN, StatsText.DAY_WIDTH);
        boolean isOnADay = week >= 0 && week < StatsText.WEEKS && day >= 0 && day < 7;
        return isOnADay ? Optional.of(firstMonday.plusWeeks(week).plusDays(day)) : Optional.empty();
    }

    private void select(LocalDate day) {
        if (day.isAfter(stats.today())) {
            return;
        }
        selected = day;
        if (day.isBefore(firstMonday)) {
            firstMonday = firstMonday.minusWeeks(1);
        } else if (!day.isBefore(firstMonday.plusWeeks(StatsText.WEEKS))) {
            firstMonday = firstMonday.plusWeeks(1);
        }
    }
}
