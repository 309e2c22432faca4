package wumpus.grid.session;

import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.Caves;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Help;
import wumpus.grid.player.Journal;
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
            public boolean changeMark(Position room) {
                throw new AssertionError("this game takes no marks");
            }

            @Override
            public OptionalInt askForHelp(Help kind) {
                return OptionalInt.empty();
            }

            @Override
            public Stats stats() {
                throw new AssertionError("this game has no history");
            }
        };
    }
}
