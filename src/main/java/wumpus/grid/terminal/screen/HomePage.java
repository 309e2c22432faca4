package wumpus.grid.terminal.screen;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import wumpus.grid.lesson.Lessons;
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
final class HomePage {
    private static final int NAME_WIDTH = 15;
    private static final int WIDEST = 67;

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

    /**
     * Where the menu is on its page. Drawing and the mouse both read it.
     *
     * @param y the line of the first item
     * @param step the lines from one item to the next
     */
    private record Place(int x, int y, int width, int step, boolean hasPicture) {
        static Place on(Canvas page) {
            boolean hasPicture = page.width() >= WIDEST && page.height() >= 18;
            return new Place(
                    Math.max(0, (page.width() - WIDEST) / 2),
                    hasPicture ? 9 : page.height() >= 14 ? 5 : 3,
                    Math.min(page.width(), WIDEST),
                    page.height() >= 23 ? 2 : 1,
                    hasPicture);
        }
    }

    private final Home home;
    private final List<String> warnings;
    private final List<Item> items = new ArrayList<>(List.of(Item.values()));
    private LocalDate today;
    private Item selected = Item.WARM_UP;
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
        selectTheLikeliest();
    }

    Next ask(Screen screen) {
        return Keys.ask(() -> keys(screen), line -> {
                    followTheDate();
                    Screen.Picture picture = (width, height) -> draw(WindowLayout.page(width, height), line);
                    screen.flash(picture, 0);
                    if (selected == Item.WARM_UP || selected == Item.EXPERT) {
                        home.dealAhead().accept(daily(selected));
                    }
                    Key key = screen.ask(picture, REDRAW_MILLIS);
                    followTheDate();
                    return key;
                })
                .orElse(new Next.Quit());
    }

    private Keys<Next> keys(Screen screen) {
        Keys<Next> keys = new Keys<Next>().add("Enter", "play", "open the selected line", key -> choose(screen));
        if (selected == Item.PUZZLE && home.begunPuzzle(level).isPresent()) {
            keys.answer("n", "new puzzle", "", new Next.NewPuzzle(level));
        }
        return keys.run("Up/Down", "choose", "", key -> select(items.indexOf(selected) + key.step()))
                .run("Left/Right", "change", "change what stands between < and >", key -> change(key.step()))
                .add("Click", "", "open that line", key -> click(key, screen))
                .help(screen);
    }

    /** After midnight, the selection moves on to the new day's puzzles, unless the player has moved it. */
    private void followTheDate() {
        LocalDate now = home.today();
        if (!now.equals(today)) {
            today = now;
            if (!hasMoved) {
                selectTheLikeliest();
            }
        }
    }

    private Canvas draw(Canvas canvas, BottomLine keys) {
        Place place = Place.on(canvas);
        if (place.hasPicture()) {
            Art.drawTitle(canvas, place.x(), place.width());
        } else {
            canvas.write(place.x(), Math.max(0, place.y() - 4), " HUNT THE WUMPUS ", Ink.GOLD, Paper.DARK);
        }
        String lead = !warnings.isEmpty()
                ? Text.capitalize(warnings.get(warnings.size() - 1))
                : home.hasPlayed() ? Captions.date(today) + streaks() : RulesText.GOAL;
        List<String> lines = Text.wrap(lead, place.width() - 2);
        for (int i = 0; i < Math.min(2, lines.size()); i++) {
            canvas.write(place.x() + 2, place.y() - 2 + i, lines.get(i), warnings.isEmpty() ? Ink.PLAIN : Ink.STRONG);
        }
        for (int i = 0; i < items.size(); i++) {
            drawItem(canvas, place, items.get(i), place.y() + i * place.step());
        }
        keys.draw(canvas);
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

    private String streaks() {
        int days = home.history().days(today).inARow(today);
        int clean = home.history().streak();
        return (days == 0 ? "" : "     " + Text.count(days, "day") + " in a row")
                + (clean == 0 ? "" : "     Clean streak " + clean);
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
            case PUZZLE -> home.begunPuzzle(level).isPresent() ? "" : RulesText.task(level);
            default -> "";
        };
    }

    private String name(Home.Unfinished begun) {
        String kind = begun.puzzle()
                .map(puzzle -> puzzle.day().isPresent() ? Captions.kind(puzzle) : Text.word(puzzle.level()) + " puzzle")
                .orElse("classic game");
        return (begun.day().equals(today) ? "Today's " : Captions.date(begun.day()) + ", ") + kind;
    }

    /** Selects what Enter should open. Today's puzzles come before the games of earlier days. */
    private void selectTheLikeliest() {
        for (int i = 0; i < home.unfinished().size(); i++) {
            if (home.unfinished().get(i).day().equals(today)) {
                game = i;
                selected = Item.CONTINUE;
                return;
            }
        }
        game = 0;
        selected = likeliestWithNoGameOfToday();
    }

    private Item likeliestWithNoGameOfToday() {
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

    private void select(int line) {
        hasMoved = true;
        selected = items.get(Math.floorMod(line, items.size()));
    }

    private void change(int change) {
        List<Level> levels = List.of(Level.values());
        if (selected == Item.CONTINUE) {
            game = Math.floorMod(game + change, home.unfinished().size());
        } else if (selected == Item.CLASSIC) {
            size = Math.max(Rules.MIN_SIZE, Math.min(Rules.MAX_SIZE, size + change));
        } else if (selected == Item.PUZZLE) {
            level = levels.get(Math.floorMod(levels.indexOf(level) + change, levels.size()));
        } else if (selected == Item.LESSONS) {
            lesson = Math.floorMod(lesson - 1 + change, Lessons.COUNT) + 1;
        }
    }

    /** Selects the line that was clicked, and opens it. A click on one of its arrows only changes it. */
    private Optional<Next> click(Key click, Screen screen) {
        Place place = Place.on(WindowLayout.page(screen.width(), screen.height()));
        int line = click.y() - place.y();
        if (line < 0 || line % place.step() != 0 || line / place.step() >= items.size()) {
            return Optional.empty();
        }
        select(line / place.step());
        int column = click.x() - place.x() - 2 - NAME_WIDTH;
        int right = state(selected).indexOf('>');
        if (right > 0 && (Math.abs(column) <= 1 || Math.abs(column - right) <= 1)) {
            change(column <= 1 ? -1 : 1);
            return Optional.empty();
        }
        return choose(screen);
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
