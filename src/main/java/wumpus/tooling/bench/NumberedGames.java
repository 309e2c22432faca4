package wumpus.tooling.bench;

import java.io.IOException;

/** The games of one agent, played by their numbers. With several threads, all of them call it at the same time. */
public interface NumberedGames {
    /**
     * Plays one game. Games are numbered from 0.
     *
     * @throws IOException if a process or a connection failed, which ends the run
     */
    Outcome play(int game) throws IOException;

    /** Tells whether the run should end now, with no error. */
    default boolean hasGivenUp() {
        return false;
    }
}
