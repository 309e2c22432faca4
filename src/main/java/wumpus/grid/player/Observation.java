package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that the player is told at the start, or after an action.
 *
 * @param room where the player is now
 * @param liftedFrom the rooms where bats picked the player up on the way there, in order
 * @param percepts what the player senses; nothing once the game is over
 * @param ending how the game ended, if it did
 */
public record Observation(
        Position room,
        List<Position> liftedFrom,
        News news,
        Percepts percepts,
        int arrows,
        boolean hasGold,
        boolean wumpusAlive,
        Optional<Ending> ending) {
    /** Copies the list, so that an observation never changes. */
    public Observation {
        liftedFrom = List.copyOf(liftedFrom);
    }

    /** Returns each room where bats dropped the player in this turn, in order. It may be empty. */
    public List<Position> landings() {
        if (liftedFrom.isEmpty()) {
            return List.of();
        }
        List<Position> rooms = new ArrayList<>(liftedFrom.subList(1, liftedFrom.size()));
        rooms.add(room);
        return rooms;
    }
}
