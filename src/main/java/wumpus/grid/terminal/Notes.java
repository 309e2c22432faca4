package wumpus.grid.terminal;

import java.util.HashMap;
import java.util.Map;
import wumpus.grid.player.Journal;
import wumpus.grid.player.JournalCache;
import wumpus.grid.player.News;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** What she felt in each room that she has stood in, less what no longer holds. */
public final class Notes {
    /** The note of a stench that she smelled before a miss: the Wumpus may have moved since. */
    public static final char STALE_STENCH = '?';

    private record Visit(Percepts percepts, int missesBefore) {}

    private final Map<Position, Visit> visits = new HashMap<>();
    private int misses;
    private boolean wumpusAlive = true;
    private boolean hasGold;

    private Notes() {}

    /** Returns a follower that keeps the notes of a journal. */
    public static JournalCache<Notes> follower() {
        return new JournalCache<>(size -> new Notes(), Notes::learn);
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

    /** Tells whether she has stood in a room. */
    public boolean visited(Position room) {
        return visits.containsKey(room);
    }

    /** Returns a room's notes, one character each. */
    public String of(Position room) {
        Visit visit = visits.get(room);
        if (visit == null) {
            return "";
        }
        StringBuilder notes = new StringBuilder();
        for (Percept percept : visit.percepts().list()) {
            boolean gone = (percept == Percept.STENCH && !wumpusAlive) || (percept == Percept.GLIMMER && hasGold);
            boolean stale = percept == Percept.STENCH && visit.missesBefore() < misses;
            if (!gone) {
                notes.append(stale ? STALE_STENCH : symbol(percept));
            }
        }
        return notes.toString();
    }

    private void learn(Journal journal) {
        Observation now = journal.now();
        misses += now.news() == News.MISSED ? 1 : 0;
        wumpusAlive = now.wumpusAlive();
        hasGold = now.hasGold();
        if (!journal.isOver()) {
            visits.put(now.room(), new Visit(now.percepts(), misses));
        }
    }
}
