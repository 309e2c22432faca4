package wumpus.grid.session;

import wumpus.grid.player.Level;

/** What the player wants after a game. */
public sealed interface Next {
    /** Another try at this cave. */
    record SameCave() implements Next {}

    /** Another cave of the same kind. */
    record NewCave() implements Next {}

    /** A puzzle of some level. */
    record NewPuzzle(Level level) implements Next {}

    /** Today's warm-up, or today's expert puzzle. */
    record Daily(boolean expert) implements Next {}

    /** The other daily of the same date as this one. */
    record OtherDaily() implements Next {}

    /** The lessons, and then today's daily. */
    record Lessons() implements Next {}

    /** No more games. */
    record Quit() implements Next {}
}
