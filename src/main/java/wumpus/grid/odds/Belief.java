package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/**
 * All that the player can know from a journal: the visited rooms, and the exact odds of every room. A turn that ends
 * the game is ignored. Every question may throw {@link NoOddsException}.
 *
 * <p>A belief never changes. Beliefs made by {@link #about} share a cache, so only one thread may use them.
 */
public final class Belief {
    private final Journal journal;
    private final JournalCache<Evidence> cache;

    private Belief(Journal journal, JournalCache<Evidence> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    public static Belief of(Journal journal) {
        return new Belief(journal, new JournalCache<>(Evidence::new, Evidence::learn));
    }

    /** Returns the belief for another journal. If it continues this one, only the new turns are read. */
    public Belief about(Journal other) {
        return new Belief(other, cache);
    }

    public Journal journal() {
        return journal;
    }

    public Odds at(Position room) {
        return evidence().at(room);
    }

    public boolean isSafe(Position room) {
        return at(room).isSafe();
    }

    public double hitChance(Position from, Direction direction) {
        double chance = 0;
        for (Position room : from.lineOfFire(direction, journal.size())) {
            chance += at(room).wumpus();
        }
        return chance;
    }

    public boolean visited(Position room) {
        return evidence().visited(room);
    }

    /** Tells whether the player has visited a neighbour of a room. */
    public boolean bordersVisited(Position room) {
        return room.neighbours(journal.size()).stream().anyMatch(this::visited);
    }

    /** Tells whether a visit has shown if a percept is in a room now. For a stench, it must be since the last shot. */
    public boolean hasChecked(Position room, Percept percept) {
        return percept == Percept.STENCH ? evidence().visitedSinceShot(room) : visited(room);
    }

    /** Tells whether it is possible that a room has no breeze, or no wings. */
    public boolean mayLack(Position room, Percept percept) {
        int kind = percept == Percept.BREEZE ? Signature.PIT : Signature.BATS;
        return evidence().allowsNone(kind, room.neighbours(journal.size()));
    }

    /**
     * Returns a new list of the rooms that may hold the Wumpus (for the stench) or the gold (for the glimmer). It is
     * empty until the player senses that percept, or until only a few rooms are left.
     */
    public List<Position> suspects(Percept percept) {
        List<Position> rooms = new ArrayList<>(evidence().aroundLatest(percept));
        if (rooms.isEmpty()) {
            int left = evidence().roomsThatMayHold(percept);
            rooms = left > 0 && left <= Rules.ARROW_RANGE ? Position.all(journal.size()) : rooms;
        }
        rooms.removeIf(room -> at(room).of(percept) == 0);
        return rooms;
    }

    /** Returns the chance that a flight kills the player. A flight goes on until it ends in a room without bats. */
    public double flightRisk() {
        int killers = Rules.PITS + (journal.now().wumpusAlive() ? 1 : 0);
        return killers / (double) (journal.size() * journal.size() - Rules.BATS);
    }

    public CaveSampler sampler() {
        return evidence().sampler();
    }

    private Evidence evidence() {
        return cache.at(journal);
    }
}
