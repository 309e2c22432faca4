package wumpus.grid.terminal.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import wumpus.grid.player.Position;

/**
 * The drawing of a cave, or of a rectangle of its rooms. Where the cave continues beyond the drawing, the edge is
 * dotted, so that it does not look like the outer wall.
 *
 * @param corner the top left room that is drawn
 */
public record MapDrawing(int size, RoomShape shape, Position corner, int across, int down) {
    /** Returns a drawing of at most {@code maxAcross} by {@code maxDown} rooms, with {@code focus} near the middle. */
    public static MapDrawing around(Position focus, int size, RoomShape shape, int maxAcross, int maxDown) {
        int across = Math.min(size, maxAcross);
        int down = Math.min(size, maxDown);
        Position corner = new Position(
                Math.max(0, Math.min(size - down, focus.row() - down / 2)),
                Math.max(0, Math.min(size - across, focus.column() - across / 2)));
        return new MapDrawing(size, shape, corner, across, down);
    }

    public static MapDrawing whole(int size, RoomShape shape) {
        return new MapDrawing(size, shape, new Position(0, 0), size, size);
    }

    public int width() {
        return shape.columnsFor(across);
    }

    public int height() {
        return shape.linesFor(down);
    }

    public List<String> lines(Function<Position, RoomView> rooms) {
        Canvas canvas = new Canvas(width(), height());
        draw(canvas, 0, 0, rooms, Ink.PLAIN);
        return canvas.lines();
    }

    /** Draws the walls and the rooms, with the top left corner at a column and a line. */
    private void draw(Canvas canvas, int x, int y, Function<Position, RoomView> rooms, Ink walls) {
        for (int line = 0; line < height(); line++) {
            canvas.write(x, y + line, walls(line), walls);
        }
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                RoomView view = rooms.apply(new Position(corner.row() + row, corner.column() + column));
                shape.draw(canvas, x + shape.columnsFor(column), y + shape.linesFor(row), view);
            }
        }
    }

    /** Returns the width of the row numbers on the left. The column numbers above always take one line. */
    public static int margin(int size) {
        return String.valueOf(size).length() + 1;
    }

    /** Returns the drawing as lines of plain text, with its rows and columns numbered. */
    public List<String> numberedLines(Function<Position, RoomView> rooms) {
        Canvas canvas = new Canvas(margin(size) + width(), 1 + height());
        drawNumbered(canvas, 0, 0, rooms, Ink.PLAIN);
        return canvas.lines();
    }

    /** Draws it with the numbers of its columns above, and those of its rows on the left. */
    public void drawNumbered(Canvas canvas, int x, int y, Function<Position, RoomView> rooms, Ink walls) {
        int left = x + margin(size);
        for (int column = 0; column < across; column++) {
            String number = String.valueOf(corner.column() + column + 1);
            canvas.write(
                    left + (shape.columnsFor(column) + shape.columnsFor(column + 1) - 1 - number.length()) / 2,
                    y,
                    number,
                    Ink.FAINT);
        }
        for (int row = 0; row < down; row++) {
            String number = String.valueOf(corner.row() + row + 1);
            canvas.write(
                    left - 1 - number.length(),
                    y + 1 + (shape.linesFor(row) + shape.linesFor(row + 1) - 1) / 2,
                    number,
                    Ink.FAINT);
        }
        draw(canvas, left, y + 1, rooms, walls);
    }

    /** Lists the signs that it shows. */
    public List<Sign> signs(Function<Position, RoomView> rooms) {
        StringBuilder drawn = new StringBuilder();
        for (int i = 0; i < across * down; i++) {
            for (String line :
                    shape.layOut(rooms.apply(new Position(corner.row() + i / across, corner.column() + i % across)))) {
                drawn.append(line);
            }
        }
        return Sign.among(drawn.toString());
    }

    public boolean shows(Position room) {
        return room.row() >= corner.row()
                && room.row() < corner.row() + down
                && room.column() >= corner.column()
                && room.column() < corner.column() + across;
    }

    /** Puts the cursor in the middle of a room, if the numbered drawing at a column and a line shows it. */
    public void putCursor(Canvas canvas, int x, int y, Position room) {
        int column = room.column() - corner.column();
        if (shows(room)) {
            canvas.putCursor(
                    x + margin(size) + (shape.columnsFor(column) + shape.columnsFor(column + 1)) / 2 - 1,
                    y + 1 + shape.linesFor(room.row() - corner.row()) + shape.centreLine());
        }
    }

    /** Returns the room at a column and a line of the numbered drawing, unless that is a wall or outside it. */
    public Optional<Position> roomAt(int x, int y) {
        int column = x - margin(size);
        int line = y - 1;
        int wide = shape.columnsFor(1) - 1;
        int high = shape.linesFor(1) - 1;
        boolean inside =
                column > 0 && column < width() && line > 0 && line < height() && column % wide != 0 && line % high != 0;
        return inside
                ? Optional.of(new Position(corner.row() + line / high, corner.column() + column / wide))
                : Optional.empty();
    }

    private String walls(int line) {
        if (line % (shape.linesFor(1) - 1) == 0) {
            boolean open = (line == 0 && corner.row() > 0) || (line == height() - 1 && corner.row() + down < size);
            return ("+" + shape.wall(open ? '.' : '-')).repeat(across) + "+";
        }
        String inside = (shape.wall(' ') + "|").repeat(across - 1) + shape.wall(' ');
        return (corner.column() > 0 ? ":" : "|") + inside + (corner.column() + across < size ? ":" : "|");
    }
}
