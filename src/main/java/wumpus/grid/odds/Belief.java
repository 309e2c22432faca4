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
 * All that follows from one journal: where she has been, what she sensed, and the exact odds of every room. A turn that
 * ends the game adds nothing. Every question may throw {@link NoOddsException}.
 *
 * <p>A belief never changes. Those made from one another by {@link #about} share their work, and one thread.
 */
public final class Belief {
    private final Journal journal;
    private final JournalCache<Evidence> cache;

    private Belief(Journal journal, JournalCache<Evidence> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    /** Returns the belief of a journal. */
    public static Belief of(Journal journal) {
        return new Belief(journal, new JournalCache<>(Evidence::new, Evidence::learn));
    }

    /** Returns the belief of another journal. For a later page of this one, only the new turns are read. */
    public Belief about(Journal other) {
        return new Belief(other, cache);
    }

    /** Returns the journal that this follows from. */
    public Journal journal() {
        return journal;
    }

    /** Returns the odds of a room. */
    public Odds at(Position room) {
        return evidence().at(room);
    }

    /** Tells whether a room is proven free of danger. */
    public boolean isSafe(Position room) {
        return at(room).isSafe();
    }

    /** Returns the chance that an arrow would hit. */
    public double hitChance(Position from, Direction direction) {
        double chance = 0;
        for (Position room : from.lineOfFire(direction, journal.size())) {
            chance += at(room).wumpus();
        }
        return chance;
    }

    /** Tells whether she has stood in a room. */
    public boolean visited(Position room) {
        return evidence().visited(room);
    }

    /** Tells whether she has stood next to a room. */
    public boolean bordersVisited(Position room) {
        return room.neighbours(journal.size()).stream().anyMatch(this::visited);
    }

    /** Tells whether she knows from standing in a room if a percept is there now. */
    public boolean hasChecked(Position room, Percept percept) {
        return percept == Percept.STENCH ? evidence().visitedSinceShot(room) : visited(room);
    }

    /** Tells whether some cave that fits has no breeze, or no wings, in a room. */
    public boolean mayLack(Position room, Percept percept) {
        int kind = percept == Percept.BREEZE ? Signature.PIT : Signature.BATS;
        return evidence().allowsNone(kind, room.neighbours(journal.size()));
    }

    /**
     * Returns a new list of the rooms that may hold the source of the stench or of the glimmer, once that percept has
     * narrowed them down or elimination has left a few. Until then it is empty.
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

    /** Returns the chance that a flight kills her. It ends, in the end, in any room without bats. */
    public double flightRisk() {
        int killers = Rules.PITS + (journal.now().wumpusAlive() ? 1 : 0);
        return killers / (double) (journal.size() * journal.size() - Rules.BATS);
    }

    /** Returns a sampler of the caves that fit. */
    public CaveSampler sampler() {
        return evidence().sampler();
    }

    private Evidence evidence() {
        return cache.at(journal);
    }
}
