package wumpus.grid.session;

import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.store.SavedGame;

/** Opens games for tests of other packages. */
public final class Games {
    private Games() {}

    /** Returns a game whose view holds a journal. Its hidden cave is another one. */
    public static CurrentGame stoppedAt(Journal journal) {
        Deal deal = Deal.of(journal.size(), 0);
        GameView view = new GameView(
                new SavedGame(deal, Caves.CLASSIC, journal), deal.start(), GameView.Origin.of(Optional.empty(), false));
        return new CurrentGame() {

            @Override
            public GameView view() {
                return view;
            }

            @Override
            public void mark(Position room, Optional<Mark> mark) {
                throw new AssertionError("this game takes no marks");
            }

            @Override
            public int streakAtStake() {
                return 0;
            }

            @Override
            public void noteHelp(Help kind) {}

            @Override
            public OptionalInt streak() {
                return OptionalInt.empty();
            }

            @Override
            public OptionalInt costOfRisk() {
                throw new AssertionError("this game has no history");
            }

            @Override
            public Preferences preferences() {
                return new Preferences(Optional.empty());
            }
        };
    }

    /** Saves a game as a session would. Returns its file, unless it could not be saved. */
    public static Optional<Path> save(Saver saver, SavedGame game) {
        return saver.save(game).map(GameView.Bookmark::file);
    }
}
