package wumpus.grid.terminal.words;

import java.util.List;
import wumpus.grid.player.Position;
import wumpus.text.Text;

/** How a text names rooms. */
public enum RoomNames {
    /** As in "row 2, column 3", for line mode. */
    IN_FULL,

    /** As in "c2", for the full screen. */
    SHORT;

    private static final int LETTERS = 26;

    /** Names a column, which is counted from 0. Short names go a to z, then aa, ab and so on, as in a spreadsheet. */
    public String ofColumn(int column) {
        if (this == IN_FULL) {
            return String.valueOf(column + 1);
        }
        return (column < LETTERS ? "" : ofColumn(column / LETTERS - 1)) + (char) ('a' + column % LETTERS);
    }

    public String of(Position room) {
        return this == SHORT ? ofColumn(room.column()) + (room.row() + 1) : room.toString();
    }

    /** Lists rooms. Full names contain commas, so only the conjunction separates them. */
    public String list(List<Position> rooms, String conjunction) {
        List<String> words = rooms.stream().sorted().map(this::of).toList();
        return this == SHORT ? Text.list(words, conjunction) : String.join(" " + conjunction + " ", words);
    }

    /** Starts a sentence with a capital, unless it starts with a short name. C2 would not be the room on the map. */
    static String sentence(String text) {
        return text.matches("(?s)[a-z]{1,2}\\d.*") ? text : Text.capitalize(text);
    }
}
