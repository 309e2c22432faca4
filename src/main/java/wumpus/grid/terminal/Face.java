package wumpus.grid.terminal;

import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;

/**
 * What one room shows.
 *
 * @param mark her, an event, or a space
 * @param notes the line above the mark
 * @param labels the room's odds, shown in place of the rest when there are any
 */
public record Face(char mark, String notes, boolean visited, List<String> labels) {
    /** Returns the face of a room in play, with the cave showing through if {@code revealed}. */
    public static Face of(Position room, Journal journal, Notes notes, Setting setting, boolean revealed) {
        Face known = known(room, journal, notes);
        Face shown = setting.notes() ? known : new Face(known.mark, "", false, List.of());
        return revealed && shown.mark == ' ' ? shown.marked(setting.xray().symbolAt(room)) : shown;
    }

    /** Returns the face of a room from what she knows: its notes, and herself if she is there. */
    public static Face known(Position room, Journal journal, Notes notes) {
        return new Face(room.equals(journal.now().room()) ? '*' : ' ', notes.of(room), notes.visited(room), List.of());
    }

    /** Returns this face with another mark. */
    public Face marked(char other) {
        return new Face(other, notes, visited, List.of());
    }

    /** Returns this face with its room's odds on it, if the room is on the frontier or may have been reoccupied. */
    public Face withOdds(Position room, Belief belief) {
        boolean inDoubt = belief.visited(room) ? !belief.at(room).isSafe() : belief.bordersVisited(room);
        return inDoubt ? new Face(mark, notes, visited, Chances.labels(belief.at(room))) : this;
    }
}
