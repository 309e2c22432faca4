package wumpus.grid.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/** Turns rows of symbols into a layout, checking that they are a square with the right things in it, and back. */
final class CaveMap {
    private final String file;
    private final List<MapRow> rows;

    private CaveMap(String file, List<MapRow> rows) {
        this.file = file;
        this.rows = rows;
    }

    /** Returns the layout that the rows draw. There must be at least one row. */
    static Layout read(String file, List<MapRow> rows) throws BadFileException {
        CaveMap map = new CaveMap(file, rows);
        map.checkSymbols();
        map.checkSquare();
        return new Layout(
                rows.size(),
                map.find("*RS", 1, "start (*, R or S)").get(0),
                map.find("W", 1, "Wumpus (W)").get(0),
                map.find("G", 1, "gold (G)").get(0),
                map.find("P", 2, "pits (P)"),
                map.find("B", 2, "rooms of bats (B)"));
    }

    /** Draws a layout as a cave file would, each row with its newline. */
    static String draw(Layout layout) {
        int size = layout.size();
        StringBuilder map = new StringBuilder((". ".repeat(size - 1) + ".\n").repeat(size));
        BiConsumer<Position, Character> mark = (room, symbol) -> map.setCharAt(2 * room.index(size), symbol);
        mark.accept(layout.start(), '*');
        mark.accept(layout.wumpus(), 'W');
        mark.accept(layout.gold(), 'G');
        layout.pits().forEach(room -> mark.accept(room, 'P'));
        layout.bats().forEach(room -> mark.accept(room, 'B'));
        return map.toString();
    }

    private void checkSymbols() throws BadFileException {
        for (MapRow row : rows) {
            int stranger = row.firstStranger();
            if (stranger >= 0) {
                int symbol = row.rooms().codePointAt(stranger);
                String shown = symbol > ' ' && symbol <= '~'
                        ? "'" + (char) symbol + "'"
                        : String.format(Locale.ROOT, "the character U+%04X", symbol);
                throw fault(row, shown + " is not a room; use . W G P B, and * for the start");
            }
        }
    }

    private void checkSquare() throws BadFileException {
        // When any row is as long as the map is high, the others are the ones to blame.
        int width = rows.get(0).rooms().length();
        for (MapRow row : rows) {
            width = row.rooms().length() == rows.size() ? rows.size() : width;
        }
        for (MapRow row : rows) {
            if (row.rooms().length() != width) {
                throw fault(row, "this row has " + Text.count(row.rooms().length(), "room") + ", not " + width);
            }
        }
        if (width < Rules.MIN_SIZE || width > Rules.MAX_SIZE) {
            throw fault(rows.get(0), "a cave is 4 to 100 rooms a side, and this row has " + width);
        }
        if (rows.size() != width) {
            throw fault(
                    rows.get(Math.min(width, rows.size() - 1)),
                    "a cave is square, but this has " + Text.count(rows.size(), "row") + " of " + width + " rooms");
        }
    }

    private List<Position> find(String symbols, int wanted, String name) throws BadFileException {
        String rule = "a cave has exactly " + wanted + " " + name;
        List<Position> found = new ArrayList<>();
        for (int index = 0; index < rows.size() * rows.size(); index++) {
            Position room = Position.numbered(index, rows.size());
            MapRow row = rows.get(room.row());
            if (symbols.indexOf(row.rooms().charAt(room.column())) >= 0) {
                if (found.size() == wanted) {
                    throw fault(row, rule + ", and this row has one too many");
                }
                found.add(room);
            }
        }
        if (found.size() < wanted) {
            throw fault(rows.get(rows.size() - 1), rule + ", but the map ends here with " + found.size());
        }
        return found;
    }

    private BadFileException fault(MapRow row, String cause) {
        return new BadFileException(file, row.line(), cause);
    }
}
