package wumpus.grid.terminal.map;

import java.util.List;
import wumpus.grid.coach.proof.Candidates;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;
import wumpus.grid.session.GameView;
import wumpus.grid.terminal.words.Chances;

/**
 * What one room shows.
 *
 * @param mark the symbol of the player, an event or the player's own mark, or a space
 * @param notes what the player sensed there
 * @param labels the room's odds or candidates
 * @param tag the room's letter in a proof and the digit of each group that it is in; a space if it is only lit, or
 *     empty
 */
public record RoomView(char mark, String notes, boolean visited, List<String> labels, String tag) {
    /** Returns the view of a room in a game. If {@code revealed}, it also shows what the room really holds. */
    public static RoomView of(Position room, Notes notes, GameView game, boolean revealed) {
        return known(room, notes).inGame(room, game, revealed, false);
    }

    /** Returns the view of a room in line mode, whose signs must stay as scripts know them. */
    public static RoomView scripted(Position room, Notes notes, GameView game) {
        RoomView known = known(room, notes);
        return new RoomView(known.mark, notes.scripted(room), known.visited, List.of(), "")
                .inGame(room, game, game.debug(), true);
    }

    private RoomView inGame(Position room, GameView game, boolean revealed, boolean scripted) {
        RoomView shown = game.options().notes() ? this : new RoomView(mark, "", false, List.of(), "");
        Mark pencil = game.marks().get(room);
        if (pencil != null && !(revealed && pencil == Mark.ROPE && game.isPuzzle())) {
            char symbol = Notes.symbol(pencil);
            // If the centre is needed for the player or a revealed event, the mark goes with the notes.
            shown = mark == ' ' && !revealed
                    ? shown.marked(symbol)
                    : new RoomView(
                            mark, shown.notes + (scripted ? symbol : written(symbol)), shown.visited, List.of(), "");
        }
        return revealed ? shown.revealing(game.symbolAt(room)) : shown;
    }

    /** Returns the text of the centre. */
    String centre() {
        return written(mark);
    }

    /** Puts the mark of a danger in brackets, so that it does not look like a candidate. */
    private static String written(char symbol) {
        return "pbw".indexOf(symbol) >= 0
                ? "(" + symbol + ")"
                : String.valueOf(symbol).strip();
    }

    /** Returns what the player knows of a room: its notes, and a * if the player is there. */
    public static RoomView known(Position room, Notes notes) {
        return new RoomView(
                room.equals(notes.playerRoom()) ? '*' : ' ', notes.in(room), notes.visited(room), List.of(), "");
    }

    /** Returns this view with another mark, and no odds. */
    public RoomView marked(char other) {
        return new RoomView(other, notes, visited, List.of(), tag);
    }

    /** Returns this view with what the room really holds, unless the player is in it. */
    public RoomView revealing(char symbol) {
        return mark == '*' || symbol == ' ' ? this : new RoomView(symbol, notes, visited, labels, tag);
    }

    /** Returns this view with the symbols of some clues among its notes. */
    public RoomView citing(String clues) {
        StringBuilder all = new StringBuilder(notes);
        clues.chars().filter(clue -> notes.indexOf(clue) < 0).forEach(all::appendCodePoint);
        return new RoomView(mark, all.toString(), visited, labels, tag);
    }

    public RoomView tagged(String other) {
        return new RoomView(mark, notes, visited, labels, other);
    }

    /** Adds the odds to an unvisited room next to a visited one, or to a visited room that is no longer safe. */
    public RoomView withOdds(Position room, Belief belief) {
        boolean inDoubt = belief.visited(room) ? !belief.isSafe(room) : belief.bordersVisited(room);
        return inDoubt ? new RoomView(mark, notes, visited, Chances.labels(belief.at(room)), tag) : this;
    }

    /** Adds the first letter of each danger that may be in an unvisited room next to a visited one. */
    public RoomView withCandidates(Position room, Candidates candidates) {
        if (!candidates.isOnTheEdge(room)) {
            return this;
        }
        StringBuilder letters = new StringBuilder();
        for (Percept percept : candidates.in(room)) {
            letters.append(Character.toLowerCase(Chances.source(percept).charAt(0)));
        }
        return new RoomView(mark, notes, visited, List.of(letters.isEmpty() ? "ok" : letters.toString()), tag);
    }
}
