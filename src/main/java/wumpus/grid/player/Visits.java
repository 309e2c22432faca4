package wumpus.grid.player;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The rooms that she has stood in, with what she last observed in each. It never changes. */
public final class Visits {
    private final Journal journal;
    private final JournalCache<Map<Position, Observation>> cache;

    /** Makes the view of a journal through a cache. */
    private Visits(Journal journal, JournalCache<Map<Position, Observation>> cache) {
        this.journal = journal;
        this.cache = cache;
    }

    /** Returns the visits of a journal. The turn that ends a game is none. */
    public static Visits of(Journal journal) {
        return new Visits(journal, new JournalCache<>(size -> new HashMap<>(), (visits, page) -> {
            if (!page.isOver()) {
                visits.put(page.now().room(), page.now());
            }
        }));
    }

    /** Returns the visits of another journal. For a later page of this one, only the new turns are read. */
    public Visits about(Journal other) {
        return new Visits(other, cache);
    }

    /** Returns the journal's latest observation. */
    public Observation now() {
        return journal.now();
    }

    /** Returns what she observed when she last stood in a room, if she has. */
    public Optional<Observation> latest(Position room) {
        return Optional.ofNullable(cache.at(journal).get(room));
    }

    /** Tells whether a room had no breeze and no wings, and either no stench since the last miss or the Wumpus is dead. */
    public boolean isQuiet(Position room) {
        Observation then = cache.at(journal).get(room);
        return then != null
                && !then.percepts().has(Percept.BREEZE)
                && !then.percepts().has(Percept.WINGS)
                && (!now().wumpusAlive() || (isFresh(then) && !then.percepts().has(Percept.STENCH)));
    }

    /** Tells whether a room is next to a stench that still holds, with nothing since the last miss to clear it. */
    public boolean isWumpusSuspect(Position room) {
        if (!now().wumpusAlive() || latest(room).filter(this::isFresh).isPresent()) {
            return false;
        }
        List<Observation> around = room.neighbours(journal.size()).stream()
                .flatMap(next -> latest(next).stream())
                .filter(this::isFresh)
                .toList();
        return !around.isEmpty()
                && around.stream().allMatch(then -> then.percepts().has(Percept.STENCH));
    }

    /** Tells whether no arrow has been fired since an observation, so that the Wumpus cannot have moved. */
    public boolean isFresh(Observation then) {
        return then.arrows() == now().arrows();
    }
}
