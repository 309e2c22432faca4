package wumpus.grid.player;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * All that she is told at the start, or after an action.
 *
 * @param room where she is now
 * @param liftedFrom the rooms where bats picked her up on the way there, in order
 * @param percepts what she senses; nothing once the game is over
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

    /** Returns each room where bats dropped her, in order: none if she was not carried. */
    public List<Position> landings() {
        if (liftedFrom.isEmpty()) {
            return List.of();
        }
        List<Position> rooms = new ArrayList<>(liftedFrom.subList(1, liftedFrom.size()));
        rooms.add(room);
        return rooms;
    }
}
