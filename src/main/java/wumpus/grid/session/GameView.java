package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.proof.Leaps;
import wumpus.grid.coach.proof.LeapsMade;
import wumpus.grid.game.Game;
import wumpus.grid.lesson.Exercise;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Habit;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;
import wumpus.grid.store.SavedGame;

/** What a front end may show of a game at one moment. Nothing here changes the game, saves it or deals another. */
public final class GameView {
    /**
     * The file that holds every turn so far.
     *
     * @param named whether {@code resume} needs to be told its name
     */
    public record Bookmark(Path file, boolean named) {}

    /**
     * How a game was started.
     *
     * @param caveFile the file that the cave was drawn in, if that is known
     * @param isDealt whether the size, the seed and the options are known to give this cave
     * @param debug whether to show the cave during play
     * @param pilotArguments {@link Pilot#arguments} if a pilot began the game, and otherwise ""
     * @param byANewcomer whether the player had no saved games
     */
    public record Origin(
            Optional<Path> caveFile,
            boolean isDealt,
            Optional<Exercise> exercise,
            boolean debug,
            String pilotArguments,
            boolean byANewcomer) {
        static Origin of(Optional<Exercise> exercise, boolean debug) {
            return new Origin(Optional.empty(), false, exercise, debug, "", false);
        }
    }

    /** What stays the same through a game. */
    private static final class Setup {
        final Game game;
        final Origin origin;
        final Visits visits;
        final OptionalInt totalLeaps;
        final Map<Integer, Chooser> choosers = new HashMap<>();

        /** Created when it is first needed, only to keep start-up fast. */
        @Nullable
        LeapsMade leaps;

        Setup(SavedGame saved, Game game, Origin origin) {
            this.game = game;
            this.origin = origin;
            visits = Visits.of(game.journal());
            totalLeaps = saved.options().puzzle().isPresent()
                    ? OptionalInt.of(Leaps.in(saved.deal().layout()).count())
                    : OptionalInt.empty();
        }
    }

    private final Setup setup;
    private final SavedGame saved;
    private final Optional<Bookmark> bookmark;
    private final Optional<Win> win;
    private final Optional<DailySummary> daily;
    private final Map<Position, Mark> marks;

    GameView(SavedGame saved, Game truth, Origin origin) {
        this(new Setup(saved, truth, origin), saved, Optional.empty(), Optional.empty(), Optional.empty());
    }

    private GameView(
            Setup setup,
            SavedGame saved,
            Optional<Bookmark> bookmark,
            Optional<Win> win,
            Optional<DailySummary> daily) {
        this.setup = setup;
        this.saved = saved;
        this.bookmark = bookmark;
        this.win = win;
        this.daily = daily;
        Map<Position, Mark> all = saved.marks();
        if (!all.isEmpty()) {
            // A room that has been entered safely holds no danger, whatever its mark says.
            all.entrySet().removeIf(mark -> mark.getValue() != Mark.ROPE && hasVisited(mark.getKey()));
        }
        if (isPuzzle()) {
            all.put(saved.journal().rope(), Mark.ROPE);
        }
        marks = Collections.unmodifiableMap(all);
    }

    /** Returns the view of a recorded game at its latest turn. With {@code debug} its cave is to be shown. */
    public static GameView of(SavedGame saved, boolean debug) {
        return new GameView(saved, saved.replay(), Origin.of(Optional.empty(), debug));
    }

    GameView at(SavedGame later, Optional<Bookmark> savedIn) {
        return new GameView(setup, later, savedIn, win, daily);
    }

    GameView judged(Optional<Win> how, Optional<DailySummary> summary) {
        return new GameView(setup, saved, bookmark, how, summary);
    }

    void noteChooser(int turn, Chooser chooser) {
        setup.choosers.putIfAbsent(turn, chooser);
    }

    /** Tells who chose the action of a turn. This is not known for turns from before the game was resumed. */
    public Optional<Chooser> chooserOf(int turn) {
        return Optional.ofNullable(setup.choosers.get(turn));
    }

    public Visits visits() {
        return setup.visits.about(journal());
    }

    public boolean hasVisited(Position room) {
        return visits().latest(room).isPresent();
    }

    public boolean isPuzzle() {
        return options().puzzle().isPresent();
    }

    /** Returns how many leaps a puzzle holds. */
    public OptionalInt leaps() {
        return setup.totalLeaps;
    }

    /** Returns the player's leaps, with what they have ruled out. */
    public LeapsMade proved() {
        if (setup.leaps == null) {
            setup.leaps = new LeapsMade();
        }
        return setup.leaps;
    }

    /** Returns each leap that the player has made in a puzzle. */
    public List<LeapsMade.Leap> leapsMade() {
        return isPuzzle() ? proved().in(journal()) : List.of();
    }

    /** Counts the leaps that a puzzle still needs. There is no count if a risk has left a cave that needs a guess. */
    public OptionalInt leapsLeft() {
        if (!isPuzzle() || journal().isOver()) {
            return OptionalInt.empty();
        }
        Leaps left = proved().left(journal(), setup.game.layoutNow());
        return left.win() ? OptionalInt.of(left.count()) : OptionalInt.empty();
    }

    public OptionalInt seconds() {
        return saved.seconds();
    }

    public Optional<Habit> habit() {
        return saved.habit();
    }

    /** Returns the summary of a finished daily puzzle, if it was saved in the history. */
    public Optional<DailySummary> daily() {
        return daily;
    }

    /** Tells whether it is a lost puzzle, whose last action the player may take back. */
    public boolean canGoBack() {
        return isPuzzle() && journal().isOver() && !journal().isWon();
    }

    /** Tells whether it is a puzzle in which only the walk to the rope is left. */
    public boolean isTimeToGoHome() {
        return isPuzzle() && journal().now().hasGold() && !journal().now().wumpusAlive();
    }

    public Journal journal() {
        return saved.journal();
    }

    public GameOptions options() {
        return saved.options();
    }

    public long seed() {
        return saved.deal().seed();
    }

    /** Returns 1 for the first try at this cave, and so on. */
    public int attempt() {
        return saved.deal().attempt();
    }

    public Origin origin() {
        return setup.origin;
    }

    /** Returns the exercise that is being played, if this is a lesson. */
    public Optional<Exercise> exercise() {
        return origin().exercise();
    }

    boolean isSaved() {
        return bookmark.isPresent();
    }

    /** Returns where the game can be resumed from, if it can. */
    public Optional<Bookmark> bookmark() {
        return journal().isOver() ? Optional.empty() : bookmark;
    }

    /** Returns the risks, the help and the streak of a win. It is empty until the game is won. */
    public Optional<Win> win() {
        return win;
    }

    /** Returns the player's marks. In a puzzle the rope is always marked. */
    public Map<Position, Mark> marks() {
        return marks;
    }

    /** Returns the deadly mark on the room that an action would walk the player into, if there is one. */
    public Optional<Mark> markInTheWayOf(Action action) {
        Observation now = journal().now();
        Mark mark = marks.get(now.room().step(action.direction()));
        return mark != null && !action.isShot() && mark.isDeadly(now) ? Optional.of(mark) : Optional.empty();
    }

    public boolean debug() {
        return origin().debug();
    }

    /** Reveals the cave as it is now. */
    public Truth truth() {
        return Truth.of(setup.game.layoutNow());
    }

    /** Reveals the cave as it is now, and also where the gold was and where the Wumpus died. */
    public Truth truthWithWhatIsGone() {
        Map<Position, Percept> events = new HashMap<>();
        for (Journal page : journal().from(1)) {
            if (page.now().news() == News.HIT) {
                events.put(layoutAt(page.before()).rooms(EventKind.WUMPUS).get(0), Percept.STENCH);
            } else if (page.now().news() == News.TOOK_GOLD) {
                events.put(page.room(), Percept.GLIMMER);
            }
        }
        events.putAll(truth().events());
        return new Truth(events, journal().rope());
    }

    /** Reveals the cave as it was after some number of turns, for a review with {@code --debug}. */
    public Truth truthAfter(int turns) {
        return Truth.of(layoutAt(journal().from(turns).get(0)));
    }

    private Layout layoutAt(Journal page) {
        return saved.at(page).replay().layoutNow();
    }

    /** Reveals whether the latest turn made the Wumpus flee. */
    public boolean wumpusFled() {
        return setup.game.wumpusFled();
    }
}
