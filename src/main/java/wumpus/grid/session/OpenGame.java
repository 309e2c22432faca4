package wumpus.grid.session;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import wumpus.chance.Seeds;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Game;
import wumpus.grid.odds.NoOddsException;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Level;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
import wumpus.grid.player.Puzzle;
import wumpus.grid.store.Annotation;
import wumpus.grid.store.SavedGame;

/** The game that is on the screen: all that a front end may show of it besides its journal. */
public final class OpenGame {
    /**
     * The file that holds every turn so far.
     *
     * @param named whether {@code resume} needs to be told its name
     */
    public record Bookmark(Path file, boolean named) {}

    /** Saves a game, and says where if it did. */
    interface Saver {
        Optional<Bookmark> save(SavedGame game);
    }

    private final Game game;
    private final Optional<Path> caveFile;
    private final boolean debug;
    private final boolean resumed;
    private final Map<Position, Mark> marks;
    private final Set<Help> help;
    // A shutdown hook reads these three after Ctrl-C.
    private volatile SavedGame saved;
    private volatile Optional<Bookmark> bookmark = Optional.empty();
    private volatile Optional<Win> win = Optional.empty();
    /** The latest daily that was finished before this game. */
    private Optional<OpenGame> earlierDaily = Optional.empty();

    private Saver saver = unsaved -> Optional.empty();

    /** Opens a game at its latest turn. With {@code debug} its cave is to be shown. */
    public OpenGame(SavedGame saved, Optional<Path> caveFile, boolean debug) {
        this.game = saved.replay();
        this.saved = saved;
        this.caveFile = caveFile;
        this.debug = debug;
        resumed = saved.hasBegun();
        marks = saved.marks();
        help = saved.help();
    }

    /** Returns the journal as it stands. */
    public Journal journal() {
        return saved.journal();
    }

    /** Returns the game's options. */
    public GameOptions options() {
        return saved.options();
    }

    /** Returns the seed, for the title. */
    public long seed() {
        return saved.deal().seed();
    }

    /** Returns 1 for the first try at this cave, and so on. */
    public int attempt() {
        return saved.deal().attempt();
    }

    /** Returns the file that the cave was drawn in, if that is known. */
    public Optional<Path> caveFile() {
        return caveFile;
    }

    /** Tells whether the size, the seed and the options deal this cave. They do not deal one that was drawn. */
    public boolean isDealt() {
        return Dealer.deal(journal().size(), seed(), options())
                .layout()
                .equals(saved.deal().layout());
    }

    /** Returns where the game can be resumed from, if it can. */
    public Optional<Bookmark> bookmark() {
        return journal().isOver() ? Optional.empty() : bookmark;
    }

    /** Returns how the game was won, once it has been. */
    public Optional<Win> win() {
        return win;
    }

    /** Returns this game if it is a finished daily, or else the latest one before it. */
    public Optional<OpenGame> finishedDaily() {
        return options().day().isPresent() && journal().isOver() ? Optional.of(this) : earlierDaily;
    }

    /** Returns her marks. */
    public Map<Position, Mark> marks() {
        return Collections.unmodifiableMap(marks);
    }

    /** Changes the mark on a room to the next, and saves it. */
    public void changeMark(Position room, boolean visited) {
        Optional<Mark> next = Mark.after(Optional.ofNullable(marks.get(room)), visited);
        marks.compute(room, (same, before) -> next.orElse(null));
        save(saved.with(new Annotation.Marked(journal().turn(), room, next)));
    }

    /** Returns the deadly mark on the room that an action would walk her into, if there is one. */
    public Optional<Mark> markInTheWayOf(Action action) {
        Observation now = journal().now();
        return Optional.ofNullable(marks.get(now.room().step(action.direction())))
                .filter(mark -> !action.isShot() && mark.isDeadly(now));
    }

    /** Notes that she has taken help. Only a puzzle's record keeps that. */
    public void noteHelp(Help kind) {
        if (help.add(kind) && options().puzzle().isPresent()) {
            save(saved.with(new Annotation.Helped(journal().turn(), kind)));
        }
    }

    /** Tells whether to show the cave during play. */
    public boolean debug() {
        return debug;
    }

    /** Reveals a room, as a letter or a space, for {@code --debug} and endings. It is drawn, and never used to decide. */
    public char symbolAt(Position room) {
        return game.symbolAt(room);
    }

    /** Reveals every room as it was after so many turns, for a review with {@code --debug}. */
    public Function<Position, Character> symbolsAfter(int turns) {
        return saved.at(journal().from(turns).get(0)).replay()::symbolAt;
    }

    /** Reveals whether the latest turn made the Wumpus flee. */
    public boolean wumpusFled() {
        return game.wumpusFled();
    }

    /** Lets a player act until the game ends or she leaves it, and saves every turn. */
    Journal play(Player player, Saver gameSaver) {
        saver = gameSaver;
        if (debug) {
            noteHelp(Help.DEBUG);
        }
        save(saved);
        Journal last = game.play(player, Long.MAX_VALUE, journal -> save(saved.at(journal)));
        if (!last.isOver()) {
            // She may have taken over from the AI, or something may have happened to the file, since the last turn.
            save(saved);
        }
        return last;
    }

    /** Works out how the game was won, given her saved games. */
    void judgeWin(List<SavedGame> history) {
        try {
            win = Optional.of(Win.of(saved, help, !resumed || options().puzzle().isPresent(), history));
        } catch (NoOddsException rulesChanged) {
            // A win needs no comment.
        }
    }

    /** Returns the next try at the same cave. */
    OpenGame sameCave() {
        return next(SavedGame.fresh(saved.deal().again(), options()), caveFile);
    }

    /** Returns a game in the cave that follows this one, at the same level if it is a puzzle. */
    OpenGame newCave() {
        return options().puzzle().isPresent()
                ? puzzle(options().puzzle().get().level())
                : dealt(journal().size(), Seeds.after(seed()), options());
    }

    /** Returns a puzzle of this size, or of the usual one if this is too large. */
    OpenGame puzzle(Level level) {
        int size = journal().size() > Level.MAX_SIZE
                ? Puzzle.DAILY_SIZE
                : journal().size();
        return dealt(size, Seeds.after(seed()), options().with(Puzzle.of(level)));
    }

    /** Returns the puzzle of a day. */
    OpenGame daily(LocalDate day) {
        return dealt(Puzzle.DAILY_SIZE, Dealer.seedOf(day), options().with(Puzzle.daily(day)));
    }

    private OpenGame dealt(int size, long seed, GameOptions options) {
        return next(SavedGame.fresh(Dealer.deal(size, seed, options), options), Optional.empty());
    }

    private OpenGame next(SavedGame fresh, Optional<Path> file) {
        OpenGame next = new OpenGame(fresh, file, debug);
        next.earlierDaily = finishedDaily();
        return next;
    }

    private void save(SavedGame now) {
        saved = now;
        bookmark = saver.save(now);
    }
}
