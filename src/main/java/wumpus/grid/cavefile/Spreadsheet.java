package wumpus.grid.cavefile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;

/** Reads lines of comma-separated cells as a map whose empty rooms may be empty cells. */
final class Spreadsheet {
    private final String file;
    private final List<MapRow> lines;
    private final List<List<String>> cells;

    /** Splits the lines of a file. There must be at least one. */
    Spreadsheet(String file, List<MapRow> lines) {
        this.file = file;
        this.lines = lines;
        cells = lines.stream().map(line -> List.of(line.rooms().split(",", -1))).toList();
    }

    /** Tells whether every line has cells, and some cell is empty. */
    boolean hasGaps() {
        return cells.stream().allMatch(row -> row.size() > 1) && cells.stream().anyMatch(row -> row.contains(""));
    }

    /** Tells whether rows have empty cells in different columns. Such cells must be rooms, and cannot be spacing. */
    boolean hasScatteredGaps() {
        return hasGaps()
                && isTable()
                && cells.stream()
                                .filter(row -> !isEmpty(row))
                                .map(row -> row.stream().map(String::isEmpty).toList())
                                .distinct()
                                .count()
                        > 1;
    }

    /** Returns the rows of the map. Empty rows or columns around it are removed if that makes it square. */
    List<MapRow> rows() throws BadFileException {
        int height = cells.size();
        int width = cells.get(0).size();
        int side = Math.min(height, width);
        int top = 0;
        int left = 0;
        if (isTable() && side >= Rules.MIN_SIZE) {
            top = margin("rows", height, side, row -> isEmpty(cells.get(row)));
            left = margin(
                    "columns",
                    width,
                    side,
                    column -> cells.stream().allMatch(row -> row.get(column).isEmpty()));
        }
        boolean trimmed = isTable() && side >= Rules.MIN_SIZE && top >= 0 && left >= 0;
        List<MapRow> rows = new ArrayList<>();
        for (int row = trimmed ? top : 0; row < (trimmed ? top + side : height); row++) {
            List<String> kept = trimmed ? cells.get(row).subList(left, left + side) : cells.get(row);
            rows.add(new MapRow(
                    lines.get(row).line(),
                    kept.stream().map(cell -> cell.isEmpty() ? "." : cell).collect(Collectors.joining())));
        }
        return rows;
    }

    /** Returns how many empty rows or columns to skip so that {@code side} remain, or -1 if too few are empty. */
    private int margin(String what, int length, int side, IntPredicate isEmpty) throws BadFileException {
        long before = IntStream.range(0, length).takeWhile(isEmpty).count();
        long after = IntStream.range(0, length)
                .takeWhile(i -> isEmpty.test(length - 1 - i))
                .count();
        long fewest = Math.max(0, length - side - after);
        long most = Math.min(before, length - side);
        if (fewest < most) {
            throw new BadFileException(
                    file,
                    lines.get(0).line(),
                    "a cave is square, and with spare empty " + what
                            + " on both sides the map's place would be a guess; delete them, or put . in its empty rooms");
        }
        return fewest == most ? (int) most : -1;
    }

    private boolean isTable() {
        return cells.stream().allMatch(row -> row.size() == cells.get(0).size());
    }

    private static boolean isEmpty(List<String> row) {
        return row.stream().allMatch(String::isEmpty);
    }
}
