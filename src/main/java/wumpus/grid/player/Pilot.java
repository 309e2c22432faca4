package wumpus.grid.player;

import java.util.List;

/** A player from outside, whom a person watches. */
public interface Pilot extends Player {
    /** Returns the last few lines that it has had to say since this was last asked. */
    List<String> remarks();

    /** Tells it how a game that it played has ended. */
    void finish(Journal journal);
}
