package wumpus.grid.terminal.map;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Observation;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.player.Visits;

/**
 * The notes on the map: a symbol for each percept in a visited room, and one for bats that the player has met. A stench
 * is left out once the Wumpus is dead, and a glimmer once the gold is taken.
 */
public record Notes(Visits visits) {
    /** The symbol for a stench that was smelled before a miss. The Wumpus may have moved since. */
    public static final char STALE_STENCH = '?';

    /** The symbol for a room where bats have seized her. */
    public static final char BATS_MET = 'b';

    public static Notes of(Journal journal) {
        return new Notes(Visits.of(journal));
    }

    /** Returns the notes of another journal. If it continues the same game, only the new turns are read. */
    public Notes about(Journal other) {
        return new Notes(visits.about(other));
    }

    public static char symbol(Percept percept) {
        return switch (percept) {
            case STENCH -> '%';
            case WINGS -> '^';
            case BREEZE -> '~';
            case GLIMMER -> '$';
        };
    }

    public static char symbol(Mark mark) {
        return Character.toLowerCase(mark.name().charAt(0));
    }

    public boolean visited(Position room) {
        return visits.latest(room).isPresent();
    }

    /** Returns a room's notes, one character each. */
    public String in(Position room) {
        Optional<Observation> then = visits.latest(room);
        Observation now = visits.now();
        StringBuilder notes = new StringBuilder(visits.metBatsIn(room) ? String.valueOf(BATS_MET) : "");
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
