package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import wumpus.chance.Seeds;
import wumpus.grid.coach.Dealer;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;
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
    // A shutdown hook reads these two after Ctrl-C.
    private volatile SavedGame saved;
    private volatile Optional<Bookmark> bookmark = Optional.empty();

    /** Opens a game at its latest turn. With {@code debug} its cave is to be shown. */
    public OpenGame(SavedGame saved, Optional<Path> caveFile, boolean debug) {
        this.game = saved.replay();
        this.saved = saved;
        this.caveFile = caveFile;
        this.debug = debug;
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
    Journal play(Player player, Saver saver) {
        Consumer<Journal> save = journal -> {
            saved = saved.at(journal);
            bookmark = saver.save(saved);
        };
        save.accept(journal());
        Journal last = game.play(player, Long.MAX_VALUE, save);
        if (!last.isOver()) {
            // She may have taken over from the AI, or something may have happened to the file, since the last turn.
            save.accept(last);
        }
        return last;
    }

    /** Returns the next try at the same cave. */
    OpenGame sameCave() {
        return new OpenGame(SavedGame.fresh(saved.deal().again(), options()), caveFile, debug);
    }

    /** Returns a game in the cave that follows this one. */
    OpenGame newCave() {
        Deal deal = Dealer.deal(journal().size(), Seeds.after(seed()), options());
        return new OpenGame(SavedGame.fresh(deal, options()), Optional.empty(), debug);
    }
}
