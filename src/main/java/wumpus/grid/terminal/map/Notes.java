package wumpus.grid.terminal.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** What she felt in each room that she has stood in, less what no longer holds. It never changes. */
public final class Notes {
    /** The note of a stench that she smelled before a miss: the Wumpus may have moved since. */
    public static final char STALE_STENCH = '?';

    private final Journal journal;
    /** The latest observation in each room. */
    private final JournalCache<Map<Position, Observation>> visits;

    private Notes(Journal journal, JournalCache<Map<Position, Observation>> visits) {
        this.journal = journal;
        this.visits = visits;
    }

    /** Returns the notes of a journal. */
    public static Notes of(Journal journal) {
        return new Notes(journal, new JournalCache<>(size -> new HashMap<>(), (visits, page) -> {
            if (!page.isOver()) {
                visits.put(page.now().room(), page.now());
            }
        }));
    }

    /** Returns the notes of another journal. For a later page of this one, only the new turns are read. */
    public Notes about(Journal other) {
        return new Notes(other, visits);
    }

    /** Returns the character that stands for a percept. */
    public static char symbol(Percept percept) {
        return switch (percept) {
            case STENCH -> '%';
            case WINGS -> '^';
            case BREEZE -> '~';
            case GLIMMER -> '$';
        };
    }

    /** Returns the room that she is in. */
    Position here() {
        return journal.now().room();
    }

    /** Tells whether she has stood in a room. */
    public boolean visited(Position room) {
        return visits.at(journal).containsKey(room);
    }

    /** Returns a room's notes, one character each. */
    public String in(Position room) {
        Observation then = visits.at(journal).get(room);
        Observation now = journal.now();
        StringBuilder notes = new StringBuilder();
        for (Percept percept :
                then == null ? List.<Percept>of() : then.percepts().list()) {
            boolean gone =
                    (percept == Percept.STENCH && !now.wumpusAlive()) || (percept == Percept.GLIMMER && now.hasGold());
            boolean stale = percept == Percept.STENCH && then != null && then.arrows() > now.arrows();
            if (!gone) {
                notes.append(stale ? STALE_STENCH : symbol(percept));
            }
        }
        return notes.toString();
    }
}
