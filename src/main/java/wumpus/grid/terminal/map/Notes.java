package wumpus.grid.terminal.map;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

/** What she felt in each room that she has stood in, less what no longer holds, as symbols. */
public record Notes(Visits visits) {
    /** The note of a stench that she smelled before a miss: the Wumpus may have moved since. */
    public static final char STALE_STENCH = '?';

    /** Returns the notes of a journal. */
    public static Notes of(Journal journal) {
        return new Notes(Visits.of(journal));
    }

    /** Returns the notes of another journal. For a later page of this one, only the new turns are read. */
    public Notes about(Journal other) {
        return new Notes(visits.about(other));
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

    /** Returns the character that stands for a mark of hers. */
    public static char symbol(Mark mark) {
        return Character.toLowerCase(mark.name().charAt(0));
    }

    /** Tells whether she has stood in a room. */
    public boolean visited(Position room) {
        return visits.latest(room).isPresent();
    }

    /** Returns a room's notes, one character each. */
    public String in(Position room) {
        Optional<Observation> then = visits.latest(room);
        Observation now = visits.now();
        StringBuilder notes = new StringBuilder();
        for (Percept percept :
                then.isEmpty() ? List.<Percept>of() : then.get().percepts().list()) {
            boolean gone =
                    (percept == Percept.STENCH && !now.wumpusAlive()) || (percept == Percept.GLIMMER && now.hasGold());
            if (!gone) {
                notes.append(
                        percept == Percept.STENCH && !visits.visitedSinceShot(room) ? STALE_STENCH : symbol(percept));
            }
        }
        return notes.toString();
    }
}
