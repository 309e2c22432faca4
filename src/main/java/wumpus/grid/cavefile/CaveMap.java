package wumpus.grid.cavefile;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;
import wumpus.text.Text;

/** Converts between rows of symbols and a layout. It checks that the rows are a square with the right events. */
public final class CaveMap {
    private final String file;
    private final List<MapRow> rows;

    private CaveMap(String file, List<MapRow> rows) {
        this.file = file;
        this.rows = rows;
    }

    /** Returns the layout that the rows draw. There must be at least one row. */
    public static Layout read(String file, List<MapRow> rows) throws BadFileException {
        CaveMap map = new CaveMap(file, rows);
        checkSymbols(file, rows);
        map.checkSquare();
        Position start = map.find(MapRow.STARTS, 1, "start (*, R or S)").get(0);
        Map<EventKind, List<Position>> events = new EnumMap<>(EventKind.class);
        for (EventKind kind : EventKind.values()) {
            String symbol = String.valueOf(kind.create().symbol());
            events.put(kind, map.find(symbol, kind.count(), kind.noun() + " (" + symbol + ")"));
        }
        return new Layout(rows.size(), start, events);
    }

    /** Returns a layout as the text of a cave file. */
    public static String draw(Layout layout) {
        int size = layout.size();
        StringBuilder map = new StringBuilder((". ".repeat(size - 1) + ".\n").repeat(size));
        map.setCharAt(2 * layout.start().index(size), '*');
        for (EventKind kind : EventKind.values()) {
            for (Position room : layout.rooms(kind)) {
                map.setCharAt(2 * room.index(size), kind.create().symbol());
            }
        }
        return map.toString();
    }

    /** Throws for the first row that has a character which is not a room's symbol. */
    static void checkSymbols(String file, List<MapRow> rows) throws BadFileException {
        for (MapRow row : rows) {
            int invalid = row.firstInvalidSymbol();
            if (invalid >= 0) {
                int symbol = row.rooms().codePointAt(invalid);
                String shown = symbol > ' ' && symbol <= '~'
                        ? "'" + (char) symbol + "'"
                        : String.format(Locale.ROOT, "the character U+%04X", symbol);
                throw new BadFileException(
                        file,
                        row.line(),
                        shown + " is not a room; use . " + String.join(" ", MapRow.EVENTS) + ", and * for the start");
            }
        }
    }

    private void checkSquare() throws BadFileException {
        // If some row is as long as the map is high, take that as the right width and report the other rows.
        int width = rows.get(0).rooms().length();
        for (MapRow row : rows) {
            if (row.rooms().length() == rows.size()) {
                width = rows.size();
            }
        }
        for (MapRow row : rows) {
            if (row.rooms().length() != width) {
                throw errorAt(row, "this row has " + Text.count(row.rooms().length(), "room") + ", not " + width);
            }
        }
        if (width < Rules.MIN_SIZE || width > Rules.MAX_SIZE) {
            throw errorAt(rows.get(0), "a cave is 4 to 100 rooms a side, and this row has " + width);
        }
        if (rows.size() != width) {
            throw errorAt(
                    rows.get(Math.min(width, rows.size() - 1)),
                    "a cave is square, but this has " + Text.count(rows.size(), "row") + " of " + width + " rooms");
        }
    }

    private List<Position> find(String symbols, int wanted, String name) throws BadFileException {
        String rule = "a cave has exactly " + wanted + " " + name;
        List<Position> found = new ArrayList<>();
        for (Position room : Position.all(rows.size())) {
            MapRow row = rows.get(room.row());
            if (symbols.indexOf(row.rooms().charAt(room.column())) >= 0) {
                if (found.size() == wanted) {
                    throw errorAt(row, rule + ", and this row has one too many");
                }
                found.add(room);
            }
        }
        if (found.size() < wanted) {
            throw errorAt(rows.get(rows.size() - 1), rule + ", but the map ends here with " + found.size());
        }
        return found;
    }

    private BadFileException errorAt(MapRow row, String cause) {
        return new BadFileException(file, row.line(), cause);
    }
}
