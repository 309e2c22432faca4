package wumpus.grid.session;

import wumpus.grid.player.Journal;
import wumpus.grid.player.Player;

/** A person at a keyboard, as a player who can also be told of a new game and asked what comes after it. */
public interface Frontend extends Player, AutoCloseable {
    /** What to do after a game. */
    enum Next {
        SAME_CAVE,
        NEW_CAVE,
        EASY_PUZZLE,
        MEDIUM_PUZZLE,
        HARD_PUZZLE,
        DAILY_PUZZLE,
        QUIT
    }

    /** Introduces a game. Call it before the first {@link #choose} of each one. */
    void begin(OpenGame game);

    /** Tells whether the AI is choosing the actions, while she watches. */
    boolean isOnAutopilot();

    /** Tells her of a fault that does not stop the game. */
    void warn(String warning);

    /** Shows how a game ended and asks what comes next or, if she left it, says what she left it for. */
    Next finish(Journal journal);

    /** Gives the terminal back, and leaves one parting line on it. */
    @Override
    void close();
}
