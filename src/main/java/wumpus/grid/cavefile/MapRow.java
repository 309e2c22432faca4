package wumpus.grid.cavefile;

import java.util.List;
import java.util.stream.Stream;
import wumpus.grid.cave.EventKind;

/**
 * One line of a drawn cave, as one character for each room.
 *
 * @param line its number in the file, from 1
 */
public record MapRow(int line, String rooms) {
    /** Any of these marks the start room: the player, the rope, or S. */
    static final String STARTS = "*RS";

    /** The symbol of each kind of event. */
    static final List<String> EVENTS = Stream.of(EventKind.values())
            .map(kind -> String.valueOf(kind.create().symbol()))
            .toList();

    private static final String SYMBOLS = "." + STARTS + String.join("", EVENTS);

    boolean hasValidSymbol() {
        return rooms.chars().anyMatch(symbol -> SYMBOLS.indexOf(symbol) >= 0);
    }

    /** Returns the index of the first character that is not a room's symbol, or -1. */
    int firstInvalidSymbol() {
        for (int i = 0; i < rooms.length(); i++) {
            if (SYMBOLS.indexOf(rooms.charAt(i)) < 0) {
                return i;
            }
        }
        return -1;
    }
}
