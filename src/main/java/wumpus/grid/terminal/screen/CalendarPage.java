package wumpus.grid.terminal.screen;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.history.Stats;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;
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

/** The player's figures, with a calendar in which the daily of an earlier day can be chosen. */
final class CalendarPage implements Screen.Picture {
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
        while (true) {
            home.dealAhead().accept(Puzzle.daily(selected));
            Key key = screen.ask(this, Screen.FOREVER);
            stats = stats.today().equals(home.today()) ? stats : Stats.of(home.history(), home.today());
            Optional<LocalDate> clicked = dayAt(key);
            if (key.cancels()) {
                return key.quits() ? Optional.of(new Next.Quit()) : Optional.empty();
            } else if (key.code() == Key.ENTER || clicked.equals(Optional.of(selected))) {
                return Optional.of(new Next.Daily(Puzzle.daily(selected)));
            } else if (key.code() == 'e') {
                return Optional.of(new Next.Daily(Puzzle.expertDaily(selected)));
            } else if (key.code() == '\t') {
                TextPage.read(screen, List.of(Paragraph.plain(StatsText.lines(stats))));
            }
            clicked.or(() -> key.direction().map(this::dayBeside))
                    .filter(day -> !day.isAfter(home.today()))
                    .ifPresent(this::select);
        }
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        List<String> lines = new ArrayList<>(StatsText.lines(stats, firstMonday));
        int below = StatsText.FIRST_LINE + StatsText.WEEKS;
        // In the smallest window, these take the place of the key to the brackets.
        lines.addAll(
                height > below + 5 ? below + 2 : below,
                List.of(state(Puzzle.daily(selected)), state(Puzzle.expertDaily(selected)), ""));
        for (int y = 0; y < Math.min(lines.size(), height - 1); y++) {
            canvas.write(1, y, lines.get(y), y < 2 ? Ink.STRONG : Ink.PLAIN);
        }
        int day = (int) ChronoUnit.DAYS.between(firstMonday, selected);
        int x = StatsText.FIRST_COLUMN + day % 7 * StatsText.DAY_WIDTH;
        int y = StatsText.FIRST_LINE + day / 7;
        canvas.write(1 + x, y, (lines.get(y) + " ").substring(x, x + StatsText.DAY_WIDTH - 1), Ink.STRONG, Paper.LIT);
        canvas.putCursor(1 + x + 2, y);
        BottomLine.of(
                        "Enter warm-up",
                        "e expert",
                        lines.size() < height ? "Arrows choose a day" : "Tab more",
                        width >= 50 ? "Esc back" : "Esc")
                .draw(canvas, width);
        return canvas;
    }

    private String state(Puzzle daily) {
        return Captions.date(selected).substring("Sat ".length()) + " " + Captions.kind(daily) + ": "
                + StatsText.state(daily, home.history());
    }

    private LocalDate dayBeside(Direction way) {
        Position step = new Position(0, 0).step(way);
        return selected.plusWeeks(step.row()).plusDays(step.column());
    }

    private Optional<LocalDate> dayAt(Key click) {
        int week = click.y() - StatsText.FIRST_LINE;
        int day = Math.floorDiv(click.x() - 1 - StatsText.FIRST_COLUMN, StatsText.DAY_WIDTH);
        boolean isOnADay = click.code() == Key.LEFT_CLICK && week >= 0 && week < StatsText.WEEKS && day >= 0 && day < 7;
        return isOnADay ? Optional.of(firstMonday.plusWeeks(week).plusDays(day)) : Optional.empty();
    }

    private void select(LocalDate day) {
        selected = day;
        if (day.isBefore(firstMonday)) {
            firstMonday = firstMonday.minusWeeks(1);
        } else if (!day.isBefore(firstMonday.plusWeeks(StatsText.WEEKS))) {
            firstMonday = firstMonday.plusWeeks(1);
        }
    }
}
