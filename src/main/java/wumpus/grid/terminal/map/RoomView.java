package wumpus.grid.terminal.map;

import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.words.Chances;

/**
 * What one room shows.
 *
 * @param mark her, an event, her pencil mark, or a space
 * @param notes what she sensed there
 * @param labels the room's odds
 * @param tag the letter that a proof calls it by, a space if it is only lit, or nothing
 */
public record RoomView(char mark, String notes, boolean visited, List<String> labels, String tag) {
    /** Returns the view of a room in play, with the cave showing through if {@code revealed}. */
    public static RoomView of(Position room, Notes notes, GameView game, boolean revealed) {
        RoomView known = known(room, notes);
        RoomView shown = game.options().notes() ? known : new RoomView(known.mark, "", false, List.of(), "");
        Mark pencil = game.marks().get(room);
        if (pencil != null) {
            // In her own room, or where the truth may be drawn, it moves in among the notes.
            shown = shown.mark == ' ' && !revealed
                    ? shown.marked(Notes.symbol(pencil))
                    : new RoomView(shown.mark, shown.notes + Notes.symbol(pencil), shown.visited, List.of(), "");
        }
        return revealed ? shown.revealing(game.symbolAt(room)) : shown;
    }

    /** Returns the view of a room from what she knows: its notes, and herself if she is there. */
    public static RoomView known(Position room, Notes notes) {
        return new RoomView(
                room.equals(notes.visits().now().room()) ? '*' : ' ',
                notes.in(room),
                notes.visited(room),
                List.of(),
                "");
    }

    /** Returns this view with another mark, and no odds. */
    public RoomView marked(char other) {
        return new RoomView(other, notes, visited, List.of(), tag);
    }

    /** Returns this view with what the room really holds, unless she is in it. */
    public RoomView revealing(char symbol) {
        return mark == '*' || symbol == ' ' ? this : new RoomView(symbol, notes, visited, labels, tag);
    }

    /** Returns this view with a tag. */
    public RoomView tagged(String other) {
        return new RoomView(mark, notes, visited, labels, other);
    }

    /** Returns this view with its room's odds on it, if the room is on the frontier or may have been reoccupied. */
    public RoomView withOdds(Position room, Belief belief) {
        boolean inDoubt = belief.visited(room) ? !belief.isSafe(room) : belief.bordersVisited(room);
        return inDoubt ? new RoomView(mark, notes, visited, Chances.labels(belief.at(room)), tag) : this;
    }
}
