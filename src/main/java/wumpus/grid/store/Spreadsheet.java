package wumpus.grid.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a map whose empty rooms are a spreadsheet's empty cells. */
final class Spreadsheet {
    private Spreadsheet() {}

    /**
     * Fills the empty cells of comma-separated lines with empty rooms. Returns nothing if the lines are not of that
     * kind: some have no cells, or no cell is empty.
     */
    static Optional<List<MapRow>> rows(List<MapRow> lines) {
        List<MapRow> rows = new ArrayList<>();
        boolean hasGap = false;
        for (MapRow line : lines) {
            String[] cells = line.rooms().split(",", -1);
            if (cells.length == 1) {
                return Optional.empty();
            }
            StringBuilder rooms = new StringBuilder();
            for (String cell : cells) {
                rooms.append(cell.isEmpty() ? "." : cell);
                hasGap |= cell.isEmpty();
            }
            rows.add(new MapRow(line.line(), rooms.toString()));
        }
        return hasGap ? Optional.of(withoutMargin(rows, lines)) : Optional.empty();
    }

    /**
     * Drops empty rows that make the map higher than it is wide, when there is only one way to do it. Otherwise the
     * place of every room would be a guess, and the map is left to be refused.
     */
    private static List<MapRow> withoutMargin(List<MapRow> rows, List<MapRow> lines) {
        int surplus = rows.size() - rows.get(0).rooms().length();
        int above = 0;
        while (above < lines.size() && isEmpty(lines.get(above))) {
            above++;
        }
        int below = 0;
        while (below < lines.size() - above && isEmpty(lines.get(lines.size() - 1 - below))) {
            below++;
        }
        int fewestAbove = Math.max(0, surplus - below);
        return surplus > 0 && fewestAbove == Math.min(above, surplus)
                ? rows.subList(fewestAbove, rows.size() - (surplus - fewestAbove))
                : rows;
    }

    private static boolean isEmpty(MapRow line) {
        return line.rooms().replace(",", "").isEmpty();
    }
}
