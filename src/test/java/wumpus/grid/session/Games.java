package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Optional;
import wumpus.chance.SplitMix;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.Journal;
import wumpus.grid.store.SavedGame;

/** Opens games for tests of other packages. */
public final class Games {
    private Games() {}

    /** Returns a game whose view holds a journal. Its hidden cave is another one. */
    public static CurrentGame stoppedAt(Journal journal) {
        Deal deal = Deal.of(journal.size(), 0);
        return new CurrentGame(
                new Game(deal.layout(), new SplitMix(0), journal),
                new SavedGame(deal, Caves.CLASSIC, journal),
                GameView.Origin.of(Optional.empty(), false),
                Saver.in(Optional.empty()),
                new Preferences(Optional.empty()));
    }

    /** Saves a game as a session would. Returns its file, unless it could not be saved. */
    public static Optional<Path> save(Saver saver, SavedGame game) {
        return saver.save(game).map(GameView.Bookmark::file);
    }
}
