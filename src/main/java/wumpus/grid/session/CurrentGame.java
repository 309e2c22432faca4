package wumpus.grid.session;

import wumpus.grid.player.Help;
import wumpus.grid.player.Position;

/** The game in play, as a front end gets it: a view, and the two things that she can do between turns. */
public interface CurrentGame {
    /** Returns the game as it stands. Any thread may call this. */
    GameView view();

    /** Changes the mark on a room to the next one. */
    void changeMark(Position room);

    /** Notes that she has taken help. */
    void noteHelp(Help kind);
}
