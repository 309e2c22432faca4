package wumpus.grid.player;

import java.util.Optional;

/** Whoever decides: a person, the AI or an outside program. A player is given the journal and nothing else. */
public interface Player {
    /** Chooses the next action of a game that is not over, or nothing to leave the game unfinished. */
    Optional<Action> choose(Journal journal);
}
