package wumpus.grid.terminal.screen;

import java.util.List;
import java.util.Optional;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.RoomShape;
import wumpus.text.Text;

/**
 * Where each part of the game is, within the block that stands in the middle of the window. It depends only on the
 * sizes of the window and the cave, so nothing jumps. Drawing and the mouse both read it. The block's last two lines
 * are the legend and the keys.
 *
 * @param isWide whether the panel is beside the map. If not, the goals take one line above it, and the rest is below.
 * @param hasTitle whether there is space for a title
 * @param map the space for the map, from the top left corner of its wall
 * @param namesOnTheWall whether the names of the columns share a line with that wall
 * @param panel the space for the words
 */
record WindowLayout(
        int width,
        int height,
        boolean isWide,
        boolean hasTitle,
        Box map,
        RoomShape shape,
        boolean namesOnTheWall,
        Box panel) {
    record Box(int x, int y, int width, int height) {}

    /** From this width on, a panel has space for the longest percept, and for the arrows beside the goals. */
    static final int WIDE_PANEL = 30;

    private static final int NARROWEST_PANEL = 24;
    private static final int WIDEST_PANEL = 48;
    private static final int GAP = 2;
    private static final int BOTTOM_LINES = 2;
    private static final int STANDARD_HEIGHT = 24;
    private static final int FEWEST_RULED_ROWS = 5;
    private static final int TALLEST_ROOM = 7;

    /** The least width of a room that has space for every word. */
    private static final int WORDS_WIDTH = 5;

    static WindowLayout of(int width, int height, int size) {
        return width >= 59 && height >= 16 ? wide(width, height, size) : compact(width, height, size);
    }

    /** Returns the block for a page that has no map. It is no larger than a standard window. */
    static Canvas page(int width, int height) {
        return new Canvas(Math.min(width, Text.LINE_WIDTH), Math.min(height, STANDARD_HEIGHT));
    }

    private static WindowLayout wide(int width, int height, int size) {
        int left = MapDrawing.margin(size) + (width >= 70 ? 1 : 0);
        int lines = height - 1 - BOTTOM_LINES;
        Optional<RoomShape> whole = largestRoom(width - left - GAP, lines, size);
        RoomShape shape = whole.orElse(scrolling(lines));
        int across =
                whole.isPresent() ? size : Math.min(size, (width - left - GAP - WIDE_PANEL - 1) / (shape.width() + 1));
        int mapLines = shape.linesFor(rowsIn(lines, shape, size));
        // Spare lines go first to the names of the columns, then below the map, and then below the title.
        int spare = lines - mapLines;
        int top = spare == 0 ? 1 : spare < 3 || height <= STANDARD_HEIGHT ? 2 : 3;
        int blockHeight = Math.min(height, Math.max(STANDARD_HEIGHT, top + mapLines + 1 + BOTTOM_LINES));
        int panelLeft = left + shape.columnsFor(across) + GAP;
        int blockWidth = Math.min(width, Math.max(Text.LINE_WIDTH, panelLeft + WIDEST_PANEL));
        int panelTop = Math.max(2, top);
        return new WindowLayout(
                blockWidth,
                blockHeight,
                true,
                true,
                new Box(left, top, shape.columnsFor(across), blockHeight - BOTTOM_LINES - top),
                shape,
                spare == 0,
                new Box(panelLeft, panelTop, blockWidth - panelLeft, blockHeight - BOTTOM_LINES - panelTop));
    }

    /** Returns the largest room with which the whole cave fits beside a panel. It looks about square. */
    private static Optional<RoomShape> largestRoom(int columns, int lines, int size) {
        int tallest = Math.min(TALLEST_ROOM, (lines - 1) / size - 1);
        if (tallest > 2 && tallest * size + size + 1 == lines) {
            // Large rooms leave a line for the names of the columns.
            tallest--;
        }
        int widest = Math.min(2 * tallest + 3, (columns - WIDE_PANEL - 1) / size - 1);
        if (tallest >= 1 && widest >= WORDS_WIDTH) {
            // An odd width has a middle column.
            int width = widest - (widest + 1) % 2;
            return Optional.of(new RoomShape(width, Math.min(tallest, width / 2), true));
        }
        int narrow = Math.min(WORDS_WIDTH - 1, (columns - NARROWEST_PANEL - 1) / size - 1);
        return tallest >= 1 && narrow >= 3 ? Optional.of(new RoomShape(narrow, 1, true)) : Optional.empty();
    }

    private static WindowLayout compact(int width, int height, int size) {
        int goalsLine = height >= 16 ? 1 : 0;
        int free = height - goalsLine - 1 - BOTTOM_LINES;
        int most = free - free / 3;
        int left = MapDrawing.margin(size);
        RoomShape tall = new RoomShape(WORDS_WIDTH, 2, true);
        RoomShape shape = tall.linesFor(size) <= most ? tall : scrolling(most);
        int lines = shape.linesFor(rowsIn(most, shape, size));
        return new WindowLayout(
                width,
                height,
                false,
                goalsLine > 0,
                new Box(left, goalsLine + 1, width - left, lines),
                shape,
                true,
                new Box(0, goalsLine + 1 + lines, width, free - lines));
    }

    /** Returns the shape for a map that scrolls. With few lines, it has no walls between rows, so more rooms fit. */
    private static RoomShape scrolling(int lines) {
        return new RoomShape(WORDS_WIDTH, lines > STANDARD_HEIGHT ? 2 : 1, lines > 2 * FEWEST_RULED_ROWS - 2);
    }

    private static int rowsIn(int lines, RoomShape shape, int size) {
        return Math.min(size, shape.ruled() ? (lines - 1) / (shape.height() + 1) : lines - 2);
    }

    /** Returns the part of the cave to draw. If narrow rooms would hide a fact, it has wider ones, and scrolls. */
    MapDrawing drawing(int size, MapView view) {
        RoomShape used = shape;
        if (shape.width() < WORDS_WIDTH
                && !Position.all(size).stream().map(view.rooms()).allMatch(shape::shows)) {
            used = scrolling(map.height());
        }
        List<Position> focus =
                view.pointer().isPresent() ? List.of(view.pointer().get()) : view.focus();
        return MapDrawing.around(
                focus, size, used, (map.width() - 1) / (used.width() + 1), rowsIn(map.height(), used, size));
    }
}
