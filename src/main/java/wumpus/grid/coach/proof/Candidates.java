package wumpus.grid.coach.proof;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/**
 * The dangers that each room may still hold by {@link Rule#SILENCE}, optionally without those that the player's own
 * leaps have ruled out. It only keeps notes for the player, so it does not count as help.
 */
public final class Candidates {
    private final Supplier<Facts> known;

    Candidates(Supplier<Facts> known) {
        this.known = known;
        // Reading the facts now reports a changed rule here, and not while a screen is being drawn.
        Objects.requireNonNull(known.get());
    }

    /** Tells whether a room is unvisited, and next to a visited one. */
    public boolean isOnTheEdge(Position room) {
        Facts facts = known.get();
        return !facts.visited(room) && room.neighbours(facts.size()).stream().anyMatch(facts::visited);
    }

    /** Lists the percept of each danger that a room may hold, in the order pit, bats, Wumpus. */
    public List<Percept> in(Position room) {
        Facts facts = known.get();
        return facts.dangers().stream()
                .sorted()
                .filter(danger -> facts.mayHold(room, danger))
                .map(Thing::percept)
                .toList();
    }
}
