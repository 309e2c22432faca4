package wumpus.grid.session;

import java.util.OptionalInt;
import wumpus.grid.player.Help;
import wumpus.grid.player.Position;

/** The game in play, as a front end gets it: a view, and what the player can do between turns. */
public interface CurrentGame {
    /** Returns the game as it stands. Any thread may call this. */
    GameView view();

    /**
     * Changes the mark on a room to the next one. Returns false for the rope's mark in a puzzle, which is made for her.
     */
    boolean changeMark(Position room);

    /**
     * Notes that she takes help. But if that would end her streak, the first call only returns the streak, so that she
     * can be warned.
     */
    OptionalInt askForHelp(Help kind);

    Stats stats();
}
