package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Position;
import wumpus.grid.store.SavedGame;

/** What a front end may show of a game at one moment. Nothing here changes the game, saves it or deals another. */
public final class GameView {
    /**
     * The file that holds every turn so far.
     *
     * @param named whether {@code resume} needs to be told its name
     */
    public record Bookmark(Path file, boolean named) {}

    private final SavedGame saved;
    private final Game truth;
    private final Optional<Path> caveFile;
    private final boolean debug;
    private final Optional<Bookmark> bookmark;
    private final Optional<Win> win;
    private final Map<Position, Mark> marks;

    GameView(
            SavedGame saved,
            Game truth,
            Optional<Path> caveFile,
            boolean debug,
            Optional<Bookmark> bookmark,
            Optional<Win> win) {
        this.saved = saved;
        this.truth = truth;
        this.caveFile = caveFile;
        this.debug = debug;
        this.bookmark = bookmark;
        this.win = win;
        marks = Collections.unmodifiableMap(saved.marks());
    }

    /** Returns the view of a recorded game at its latest turn. With {@code debug} its cave is to be shown. */
    public static GameView of(SavedGame saved, boolean debug) {
        return new GameView(saved, saved.replay(), Optional.empty(), debug, Optional.empty(), Optional.empty());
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

    /** Returns the file that the cave was drawn in, if that is known. */
    public Optional<Path> caveFile() {
        return caveFile;
    }

    /** Tells whether the size, the seed and the options give this cave. They do not if it was drawn in a file. */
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

    public Map<Position, Mark> marks() {
        return marks;
    }

    /** Returns the deadly mark on the room that an action would walk her into, if there is one. */
    public Optional<Mark> markInTheWayOf(Action action) {
        Observation now = journal().now();
        Mark mark = marks.get(now.room().step(action.direction()));
        return mark != null && !action.isShot() && mark.isDeadly(now) ? Optional.of(mark) : Optional.empty();
    }

    /** Tells whether to show the cave during play. */
    public boolean debug() {
        return debug;
    }

    /** Reveals a room, as a letter or a space, for {@code --debug} and endings. It is drawn, and never used to decide. */
    public char symbolAt(Position room) {
        return truth.symbolAt(room);
    }

    /** Reveals every room as it was after some number of turns, for a review with {@code --debug}. */
    public Function<Position, Character> symbolsAfter(int turns) {
        return saved.at(journal().from(turns).get(0)).replay()::symbolAt;
    }

    /** Reveals whether the latest turn made the Wumpus flee. */
    public boolean wumpusFled() {
        return truth.wumpusFled();
    }
}
