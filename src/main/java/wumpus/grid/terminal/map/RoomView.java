package wumpus.grid.terminal.map;

import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Position;
import wumpus.grid.session.OpenGame;
import wumpus.grid.terminal.words.Chances;

/**
 * What one room shows.
 *
 * @param mark her, an event, or a space
 * @param notes the line above the mark
 * @param labels the room's odds, shown in place of the rest when there are any
 */
public record RoomView(char mark, String notes, boolean visited, List<String> labels) {
    /** Returns the view of a room in play, with the cave showing through if {@code revealed}. */
    public static RoomView of(Position room, Notes notes, OpenGame game, boolean revealed) {
        RoomView known = known(room, notes);
        RoomView shown = game.options().notes() ? known : new RoomView(known.mark, "", false, List.of());
        return revealed && shown.mark == ' ' ? shown.marked(game.symbolAt(room)) : shown;
    }

    /** Returns the view of a room from what she knows: its notes, and herself if she is there. */
    public static RoomView known(Position room, Notes notes) {
        return new RoomView(room.equals(notes.here()) ? '*' : ' ', notes.in(room), notes.visited(room), List.of());
    }

    /** Returns this view with another mark. */
    public RoomView marked(char other) {
        return new RoomView(other, notes, visited, List.of());
    }

    /** Returns this view with its room's odds on it, if the room is on the frontier or may have been reoccupied. */
    public RoomView withOdds(Position room, Belief belief) {
        boolean inDoubt = belief.visited(room) ? !belief.at(room).isSafe() : belief.bordersVisited(room);
        return inDoubt ? new RoomView(mark, notes, visited, Chances.labels(belief.at(room))) : this;
    }
}
