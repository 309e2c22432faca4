package wumpus.grid.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rooms that the player has visited, with what was last observed in each. It never changes. */
public final class Visits {
    private final Journal journal;
    private final JournalCache<Map<Position, Observation>> cache;

    /** Uses a cache that other {@code Visits} of the same game may share. */
    private Visits(Journal journal, JournalCache<Map<Position, Observation>> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    /** Returns the visits in a journal. The turn that ends the game does not count as a visit. */
    public static Visits of(Journal journal) {
        return new Visits(journal, new JournalCache<>(size -> new HashMap<>(), (latest, page) -> {
            if (!page.isOver()) {
                latest.put(page.room(), page.now());
            }
        }));
    }

    /** Returns the visits in another journal. If it continues this one, only the new turns are read. */
    public Visits about(Journal other) {
        return new Visits(other, cache);
    }

    /** Returns the journal's latest observation. */
    public Observation now() {
        return journal.now();
    }

    /** Returns what was observed at the last visit to a room, if there was one. */
    public Optional<Observation> latest(Position room) {
        return Optional.ofNullable(cache.at(journal).get(room));
    }

    /**
     * Tells whether the player knows that a room has no warning now. While the Wumpus lives, this needs a visit since
     * the last shot.
     */
    public boolean isQuiet(Position room) {
        Observation then = cache.at(journal).get(room);
        return then != null
                && !then.percepts().has(Percept.BREEZE)
                && !then.percepts().has(Percept.WINGS)
                && (!now().wumpusAlive()
                        || (visitedSinceShot(room) && !then.percepts().has(Percept.STENCH)));
    }

    /**
     * Tells whether a room is safe with no thought: it is next to a quiet room, or nothing can have moved in since the
     * last visit.
     */
    public boolean isObviouslySafe(Position room) {
        boolean stillEmpty =
                now().wumpusAlive() ? visitedSinceShot(room) : latest(room).isPresent();
        return stillEmpty || room.neighbours(journal.size()).stream().anyMatch(this::isQuiet);
    }

    /** Tells whether a room is next to a stench, and no visit since the last shot shows that the Wumpus is elsewhere.
     */
    public boolean isWumpusSuspect(Position room) {
        if (!now().wumpusAlive() || visitedSinceShot(room)) {
            return false;
        }
        List<Observation> around = room.neighbours(journal.size()).stream()
                .filter(this::visitedSinceShot)
                .flatMap(next -> latest(next).stream())
                .toList();
        return !around.isEmpty()
                && around.stream().allMatch(then -> then.percepts().has(Percept.STENCH));
    }

    /** Tells whether the player has been in a room since the last shot. If not, a stench there may be stale. */
    public boolean visitedSinceShot(Position room) {
        Observation then = cache.at(journal).get(room);
        return then != null && then.arrows() == now().arrows();
    }
}
