package wumpus.grid.terminal.screen;

import java.util.List;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.map.MapDrawing;
import wumpus.grid.terminal.map.RoomShape;

/**
 * Where each part of the screen is. It depends only on the sizes of the window and the cave, so nothing jumps. Drawing
 * and the mouse both read it. The last two lines are always the legend and the keys.
 *
 * @param isWide whether the panel is beside the map. If not, the goals take one line above it, and the rest is below.
 * @param goalsLine the first line of the goals. If it is 0, there is no space for a title.
 * @param map the space for the map, from the top left corner of its wall
 * @param namesOnTheWall whether the names of the columns share a line with that wall
 * @param panel the space for what is sensed, and the words below that
 */
record WindowLayout(boolean isWide, int goalsLine, Box map, RoomShape shape, boolean namesOnTheWall, Box panel) {
    record Box(int x, int y, int width, int height) {}

    /** From this width on, a panel has space for the longest percept, and for the arrows beside the goals. */
    static final int ROOMY_PANEL = 30;

    private static final int NARROWEST_PANEL = 24;
    private static final int WIDEST_PANEL = 60;
    private static final int GAP = 2;
    private static final int BOTTOM_LINES = 2;
    private static final int FEWEST_RULED_ROWS = 5;
    private static final int FLAT_WIDTH = 5;

    static WindowLayout of(int width, int height, int size) {
        return width >= 59 && height >= 16 ? wide(width, height, size) : compact(width, height, size);
    }

    private static WindowLayout wide(int width, int height, int size) {
        int left = MapDrawing.margin(size) + (width >= 70 ? 1 : 0);
        int lines = height - 1 - BOTTOM_LINES;
        RoomShape shape = scrolling(lines);
        int columns = shape.columnsFor((width - left - GAP - ROOMY_PANEL - 1) / (FLAT_WIDTH + 1));
        for (RoomShape whole : List.of(
                new RoomShape(7, 3, true),
                new RoomShape(5, 2, true),
                new RoomShape(5, 1, true),
                new RoomShape(4, 1, true),
                new RoomShape(3, 1, true))) {
            int panel = whole.width() >= FLAT_WIDTH ? ROOMY_PANEL : NARROWEST_PANEL;
            if (left + whole.columnsFor(size) + GAP + panel <= width && whole.linesFor(size) <= lines) {
                shape = whole;
                columns = whole.columnsFor(size);
                break;
            }
        }
        boolean onTheWall = shape.linesFor(rowsIn(lines, shape, size)) == lines;
        int top = onTheWall ? 1 : 2;
        int panelLeft = left + Math.min(columns, shape.columnsFor(size)) + GAP;
        int panelWidth = Math.min(WIDEST_PANEL, width - panelLeft);
        int panelTop = 2 + (panelWidth >= ROOMY_PANEL ? 4 : 5);
        return new WindowLayout(
                true,
                2,
                new Box(left, top, columns, height - BOTTOM_LINES - top),
                shape,
                onTheWall,
                new Box(panelLeft, panelTop, panelWidth, height - BOTTOM_LINES - panelTop));
    }

    private static WindowLayout compact(int width, int height, int size) {
        int goalsLine = height >= 16 ? 1 : 0;
        int free = height - goalsLine - 1 - BOTTOM_LINES;
        int most = free - free / 3;
        int left = MapDrawing.margin(size);
        RoomShape shape = scrolling(most);
        RoomShape tall = new RoomShape(FLAT_WIDTH, 2, true);
        shape = tall.linesFor(size) <= most ? tall : shape;
        int lines = shape.linesFor(rowsIn(most, shape, size));
        return new WindowLayout(
                false,
                goalsLine,
                new Box(left, goalsLine + 1, width - left, lines),
                shape,
                true,
                new Box(0, goalsLine + 1 + lines, width, free - lines));
    }

    /** Returns the shape for a map that scrolls. In few lines, the walls between its rows give way to more rooms. */
    private static RoomShape scrolling(int lines) {
        return new RoomShape(FLAT_WIDTH, 1, lines > 2 * FEWEST_RULED_ROWS - 2);
    }

    private static int rowsIn(int lines, RoomShape shape, int size) {
        return Math.min(size, shape.ruled() ? (lines - 1) / (shape.height() + 1) : lines - 2);
    }

    /** Returns the part of the cave to draw. If narrow rooms would hide a fact, it has wider ones, and scrolls. */
    MapDrawing drawing(int size, MapView view) {
        RoomShape used = shape;
        if (shape.width() < FLAT_WIDTH
                && !Position.all(size).stream().map(view.rooms()).allMatch(shape::shows)) {
            used = scrolling(map.height());
        }
        List<Position> focus =
                view.pointer().isPresent() ? List.of(view.pointer().get()) : view.focus();
        return MapDrawing.around(
                focus, size, used, (map.width() - 1) / (used.width() + 1), rowsIn(map.height(), used, size));
    }
}
