package wumpus.grid.coach.proof;

import java.util.List;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** The dangers that {@link Rule#SILENCE} alone leaves in each room. This is bookkeeping, and so it is not help. */
public final class Candidates {
    private final Journal journal;
    private final JournalCache<Facts> cache;

    Candidates(Journal journal, JournalCache<Facts> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    /** Tells whether a room is unvisited, and next to a visited one. */
    public boolean isOnTheEdge(Position room) {
        Facts facts = cache.at(journal);
        return !facts.visited(room) && room.neighbours(facts.size()).stream().anyMatch(facts::visited);
    }

    /** Lists the percept of each danger that a room may hold, in the order pit, bats, Wumpus. */
    public List<Percept> in(Position room) {
        Facts facts = cache.at(journal);
        return facts.dangers().stream()
                .sorted()
                .filter(danger -> facts.mayHold(room, danger))
                .map(Thing::percept)
                .toList();
    }
}
