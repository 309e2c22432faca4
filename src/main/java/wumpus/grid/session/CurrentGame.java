package wumpus.grid.session;

import java.util.Optional;
import java.util.OptionalInt;
import wumpus.grid.history.Preferences;
import wumpus.grid.player.Help;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;

/** The game in play, as a front end gets it: a view, and what the player can do between turns. */
public interface CurrentGame {
    /** Returns the game as it stands. Any thread may call this. */
    GameView view();

    /** Marks a room, or rubs its mark out. */
    void mark(Position room, Optional<Mark> mark);

    /** Returns the streak that help would end now, or 0. The player must be warned of that first. */
    int streakAtStake();

    void noteHelp(Help kind);

    /** Returns the player's streak, unless this game is kept out of it. */
    OptionalInt streak();

    /** If the latest turn's risk is all that keeps a win from being clean, returns the streak that it has ended, or 0. */
    OptionalInt costOfRisk();

    Preferences preferences();
}
