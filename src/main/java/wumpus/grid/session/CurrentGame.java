package wumpus.grid.session;

import wumpus.grid.history.Stats;
import wumpus.grid.player.Help;
import wumpus.grid.player.Position;

/** The game in play, as a front end gets it: a view, and what the player can do between turns. */
public interface CurrentGame {
    /** Returns the game as it stands. Any thread may call this. */
    GameView view();

    /**
     * Changes the mark on a room to the next one. Returns false for the rope's mark in a puzzle, which is always there.
     */
    boolean changeMark(Position room);

    /** Returns the streak that help would end now, or 0. The player must be warned of that first. */
    int streakAtStake();

    void noteHelp(Help kind);

    Stats stats();
}
