package wumpus.bench;

import java.io.IOException;

/** Plays the games of a run. With several threads, it is called from all of them at once. */
public interface Contestant {
    /**
     * Plays the game with a number, counted from 0.
     *
     * @throws IOException if something outside failed, which ends the run
     */
    Outcome play(int game) throws IOException;

    /** Tells whether playing on is pointless, which ends the run with no error. */
    default boolean hasGivenUp() {
        return false;
    }
}
