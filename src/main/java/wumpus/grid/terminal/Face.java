package wumpus.grid.terminal;

import java.util.List;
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
    /** Returns the face of a room from what she knows, with the cave showing through if {@code revealed}. */
    public static Face of(Position room, Journal journal, Notes notes, Setting setting, boolean revealed) {
        Face known = setting.notes() ? known(room, notes) : new Face(' ', "", false, List.of());
        if (room.equals(journal.now().room())) {
            return known.marked('*');
        }
        return revealed ? known.marked(setting.xray().symbolAt(room)) : known;
    }

    /** Returns the face of a room with its notes and no mark. */
    public static Face known(Position room, Notes notes) {
        return new Face(' ', notes.of(room), notes.visited(room), List.of());
    }

    /** Returns this face with another mark. */
    public Face marked(char other) {
        return new Face(other, notes, visited, List.of());
    }

    /** Returns this face with odds on it. */
    public Face labelled(List<String> odds) {
        return new Face(mark, notes, visited, odds);
    }
}
