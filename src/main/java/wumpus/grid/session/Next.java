package wumpus.grid.session;

import wumpus.grid.player.Level;

/** What she wants after a game. */
public sealed interface Next {
    /** Another try at this cave. */
    record SameCave() implements Next {}

    /** Another cave of the same kind. */
    record NewCave() implements Next {}

    /** A puzzle of some level. */
    record NewPuzzle(Level level) implements Next {}

    /** Today's puzzle. */
    record Daily() implements Next {}

    /** No more games. */
    record Quit() implements Next {}
}
