package wumpus.grid.session;

import wumpus.grid.coach.AutoWalk;
import wumpus.grid.player.Action;

/** What the player decides during a game. */
public sealed interface Decision {
    /** Take one action. */
    record Act(Action action) implements Decision {}

    /** Start an automatic walk. */
    record Walk(AutoWalk walk) implements Decision {}

    /** Stop watching the pilot, and play on by hand. */
    record TakeOver() implements Decision {}

    /** Leave the game unfinished. */
    record Leave(Next next) implements Decision {}

    static Decision quit() {
        return new Leave(new Next.Quit());
    }
}
