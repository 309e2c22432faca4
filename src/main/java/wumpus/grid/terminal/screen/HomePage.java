package wumpus.grid.terminal.screen;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.lesson.Lessons;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Level;
import wumpus.grid.player.Puzzle;
import wumpus.grid.player.Rules;
import wumpus.grid.session.Home;
import wumpus.grid.session.Next;
import wumpus.grid.terminal.jline.Key;
import wumpus.grid.terminal.jline.Screen;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Paper;
import wumpus.grid.terminal.words.Captions;
import wumpus.grid.terminal.words.RulesText;
import wumpus.grid.terminal.words.StatsText;
import wumpus.text.Text;

/** The home screen: a menu in which the likeliest choice is selected, so that Enter alone is right. */
final class HomePage implements Screen.Picture {
    private static final int NAME_WIDTH = 15;
    private static final int WIDEST = 62;

    /** The page is drawn again this often, so that it shows a new day. */
    private static final long REDRAW_MILLIS = 30_000;

    /** The lines of the menu. Left and Right change the game, the size, the level or the lesson. */
    private enum Item {
        CONTINUE("Continue"),
        WARM_UP("Daily warm-up"),
        EXPERT("Daily expert"),
        CLASSIC("Classic game"),
        PUZZLE("Puzzle"),
        LESSONS("Lessons"),
        CALENDAR("Calendar");

        final String label;

        Item(String label) {
            this.label = label;
        }
    }

    /** Where the menu is in a window. Drawing and the mouse both read it. */
    private record Place(int x, int y, int width, int step) {
        static Place in(int width, int height) {
            int step = height >= 22 ? 2 : 1;
            return new Place(
                    Math.max(0, (width - WIDEST) / 2),
                    height >= 14 ? 5 + Math.max(0, height - 24) / 3 : 3,
                    Math.min(width, WIDEST),
                    step);
        }
    }

    private final Home home;
    private final List<String> warnings;
    private final List<Item> items = new ArrayList<>(List.of(Item.values()));
    private LocalDate today;
    private Item selected;
    private boolean hasMoved;
    private int game;
    private int size;
    private Level level;
    private int lesson = 1;
    private int lessonsDone;

    HomePage(Home home, List<String> warnings) {
        this.home = home;
        this.warnings = warnings;
        size = home.preferences().size();
        level = home.preferences().level();
        for (int number = Lessons.COUNT; number >= 1; number--) {
            lessonsDone += home.preferences().isDone(number) ? 1 : 0;
            lesson = home.preferences().isDone(number) ? lesson : number;
        }
        if (home.unfinished().isEmpty()) {
            items.remove(Item.CONTINUE);
        }
        today = home.today();
        selected = likeliest();
    }

    Next ask(Screen screen) {
        while (true) {
            followTheDate();
            screen.flash(this, 0);
            if (selected == Item.WARM_UP || selected == Item.EXPERT) {
                home.dealAhead().accept(daily(selected));
            }
            Key key = screen.ask(this, REDRAW_MILLIS);
            followTheDate();
            if (key.quits()) {
                return new Next.Quit();
            }
            key.direction().ifPresent(this::move);
            boolean isChosen = key.code() == Key.ENTER
                    || (key.code() == Key.LEFT_CLICK && click(key, Place.in(screen.width(), screen.height())));
            Optional<Next> next = isChosen ? choose(screen) : Optional.empty();
            if (next.isPresent()) {
                return next.get();
            } else if (key.code() == 'n' && selected == Item.PUZZLE) {
                return new Next.NewPuzzle(level);
            } else if (key.code() == '?') {
                HelpPage.read(screen);
            }
        }
    }

    /** After midnight, the selection moves on to the new day's puzzles, unless the player has moved it. */
    private void followTheDate() {
        LocalDate now = home.today();
        if (!now.equals(today)) {
            today = now;
            selected = hasMoved ? selected : likeliest();
        }
    }

    @Override
    public Canvas draw(int width, int height) {
        Canvas canvas = new Canvas(width, height);
        Place place = Place.in(width, height);
        int top = Math.max(0, place.y() - 4);
        canvas.write(place.x(), top, " HUNT THE WUMPUS ", Ink.GOLD, Paper.DARK);
        String figures = figures(place.width());
        canvas.write(place.x() + place.width() - figures.length(), top, figures, Ink.PLAIN);
        List<String> lead = !warnings.isEmpty()
                ? warnings
                : home.hasPlayed() ? List.of(Captions.date(today)) : List.of(RulesText.GOAL);
        List<String> lines = Text.wrap(Text.capitalize(lead.get(lead.size() - 1)), place.width() - 1);
        int first = place.y() - (place.y() > 3 && lines.size() > 1 ? 3 : 2);
        for (int i = 0; i < Math.min(place.y() - first, lines.size()); i++) {
            canvas.write(place.x() + 1, first + i, lines.get(i), warnings.isEmpty() ? Ink.PLAIN : Ink.STRONG);
        }
        for (int i = 0; i < items.size(); i++) {
            drawItem(canvas, place, items.get(i), place.y() + i * place.step());
        }
        BottomLine.of("Up/Down choose", "Enter play", "Left/Right change", "? help", "q quit")
                .draw(canvas, width);
        return canvas;
    }

    private void drawItem(Canvas canvas, Place place, Item item, int y) {
        Paper paper = item == selected ? Paper.LIT : Paper.NONE;
        String state = state(item);
        boolean hasSpace = 2 + NAME_WIDTH + state.length() + 2 + remark(item).length() <= place.width();
        canvas.write(place.x(), y, " ".repeat(place.width()), Ink.PLAIN, paper);
        canvas.write(place.x(), y, (item == selected ? "> " : "  ") + item.label, Ink.STRONG, paper);
        canvas.write(place.x() + 2 + NAME_WIDTH, y, hasSpace ? state + "  " + remark(item) : state, Ink.PLAIN, paper);
        if (item == selected) {
            canvas.putCursor(place.x(), y);
        }
    }

    private String figures(int width) {
        int days = home.history().days(today).inARow(today);
        int clean = home.history().streak();
        boolean isWide = width >= 56;
        String streak = clean == 0 ? "" : (isWide ? "   Clean streak " : "  Streak ") + clean;
        return days == 0 ? streak : Text.count(days, "day") + (isWide || clean == 0 ? " in a row" : "") + streak;
    }

    private String state(Item item) {
        return switch (item) {
            case CONTINUE -> {
                String name = name(home.unfinished().get(game));
                yield home.unfinished().size() == 1 ? name : "< " + name + " >";
            }
            case WARM_UP, EXPERT -> StatsText.state(daily(item), home.history());
            case CLASSIC -> "< " + size + " by " + size + " >";
            case PUZZLE ->
                "< " + Text.word(level) + " >" + (home.begunPuzzle(level).isPresent() ? "  Begun" : "");
            case LESSONS -> "< " + lesson + " >  " + lessonsDone + " of " + Lessons.COUNT + " done";
            case CALENDAR -> "Earlier days, stats";
        };
    }

    private String remark(Item item) {
        return switch (item) {
            case CLASSIC -> "it may need luck";
            case CONTINUE ->
                home.unfinished().size() == 1
                        ? ""
                        : (game + 1) + " of " + home.unfinished().size();
            case PUZZLE -> home.begunPuzzle(level).isPresent() ? "(n for a new one)" : level.task();
            default -> "";
        };
    }

    private String name(Home.Unfinished begun) {
        String kind = begun.puzzle()
                .map(puzzle -> puzzle.day().isPresent() ? Captions.kind(puzzle) : Text.word(puzzle.level()) + " puzzle")
                .orElse("classic game");
        return (begun.day().equals(today) ? "Today's " : Captions.date(begun.day()) + ", ") + kind;
    }

    /** Returns the line that Enter should open. Today's puzzles come before the games of earlier days. */
    private Item likeliest() {
        for (game = 0; game < home.unfinished().size(); game++) {
            if (home.unfinished().get(game).day().equals(today)) {
                return Item.CONTINUE;
            }
        }
        game = 0;
        Optional<Puzzle> daily = home.history().firstUnsolved(today);
        if (!home.hasPlayed() && lessonsDone < Lessons.COUNT) {
            return Item.LESSONS;
        } else if (daily.isPresent()) {
            return daily.get().isExpert() ? Item.EXPERT : Item.WARM_UP;
        }
        return home.unfinished().isEmpty() ? Item.PUZZLE : Item.CONTINUE;
    }

    private Puzzle daily(Item item) {
        return item == Item.EXPERT ? Puzzle.expertDaily(today) : Puzzle.daily(today);
    }

    private void move(Direction way) {
        int change = way == Direction.NORTH || way == Direction.WEST ? -1 : 1;
        List<Level> levels = List.of(Level.values());
        hasMoved = true;
        if (way == Direction.NORTH || way == Direction.SOUTH) {
            selected = items.get(Math.floorMod(items.indexOf(selected) + change, items.size()));
        } else if (selected == Item.CONTINUE) {
            game = Math.floorMod(game + change, home.unfinished().size());
        } else if (selected == Item.CLASSIC) {
            size = Math.max(Rules.MIN_SIZE, Math.min(Rules.MAX_SIZE, size + change));
        } else if (selected == Item.PUZZLE) {
            level = levels.get(Math.floorMod(levels.indexOf(level) + change, levels.size()));
        } else if (selected == Item.LESSONS) {
            lesson = Math.floorMod(lesson - 1 + change, Lessons.COUNT) + 1;
        }
    }

    /** Selects the line that was clicked, and tells whether to open it. A click on one of its arrows only changes it. */
    private boolean click(Key click, Place place) {
        int line = click.y() - place.y();
        if (line < 0 || line % place.step() != 0 || line / place.step() >= items.size()) {
            return false;
        }
        selected = items.get(line / place.step());
        int column = click.x() - place.x() - 2 - NAME_WIDTH;
        int right = state(selected).indexOf('>');
        boolean isOnAnArrow = right > 0 && (Math.abs(column) <= 1 || Math.abs(column - right) <= 1);
        if (isOnAnArrow) {
            move(column <= 1 ? Direction.WEST : Direction.EAST);
        }
        return !isOnAnArrow;
    }

    private Optional<Next> choose(Screen screen) {
        return switch (selected) {
            case CONTINUE -> Optional.of(home.unfinished().get(game).choice());
            case WARM_UP, EXPERT -> Optional.of(new Next.Daily(daily(selected)));
            case CLASSIC -> Optional.of(new Next.Classic(size));
            case PUZZLE ->
                Optional.of(home.begunPuzzle(level)
                        .<Next>map(Home.Unfinished::choice)
                        .orElse(new Next.NewPuzzle(level)));
            case LESSONS -> Optional.of(new Next.Lessons(lesson));
            case CALENDAR -> new CalendarPage(home).ask(screen);
        };
    }
}
