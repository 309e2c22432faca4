package wumpus.grid.store;

import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Journal;

/** One game, as a record holds it. */
public record SavedGame(Deal deal, GameOptions options, Journal journal) {
    /** Returns a game before its first action. */
    public static SavedGame fresh(Deal deal, GameOptions options) {
        return new SavedGame(deal, options, deal.start().journal());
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
        return new SavedGame(deal, options, later);
    }
}
