package wumpus.grid.store;

import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;

/**
 * One game, as a record holds it.
 *
 * @param fair whether new caves after this one are to be guess-free
 * @param notes whether visited rooms keep their percepts
 */
public record SavedGame(Deal deal, boolean fair, boolean notes, Journal journal) {
    /** Returns a game before its first action. */
    public static SavedGame fresh(Deal deal, boolean fair, boolean notes) {
        return new SavedGame(deal, fair, notes, deal.start().journal());
    }

    /** Replays the game up to its latest turn, so that it goes on with the luck that it would have had. */
    public Game replay() {
        Game game = deal.start();
        for (Journal page : journal.from(1)) {
            game.apply(page.lastAction());
        }
        return game;
    }

    /** Returns this game at a later turn. */
    public SavedGame at(Journal later) {
        return new SavedGame(deal, fair, notes, later);
    }
}
