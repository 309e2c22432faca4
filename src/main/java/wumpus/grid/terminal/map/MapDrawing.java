package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import wumpus.grid.player.Position;

/**
 * The drawing of a cave, or of a rectangle of its rooms. Where the cave goes on past the rectangle the edge is dotted,
 * so that it is not taken for the outer wall.
 *
 * @param corner the top left room that is drawn
 */
public record MapDrawing(int size, RoomShape shape, Position corner, int across, int down) {
    /** Frames up to so many rooms across and down, with the focus as near the middle as the outer walls allow. */
    public static MapDrawing around(Position focus, int size, RoomShape shape, int maxAcross, int maxDown) {
        int across = Math.min(size, maxAcross);
        int down = Math.min(size, maxDown);
        Position corner = new Position(
                Math.max(0, Math.min(size - down, focus.row() - down / 2)),
                Math.max(0, Math.min(size - across, focus.column() - across / 2)));
        return new MapDrawing(size, shape, corner, across, down);
    }

    /** Frames the whole cave. */
    public static MapDrawing whole(int size, RoomShape shape) {
        return new MapDrawing(size, shape, new Position(0, 0), size, size);
    }

    /** Returns the columns that the drawing takes. */
    public int width() {
        return shape.columnsFor(across);
    }

    /** Returns the lines that the drawing takes. */
    public int height() {
        return shape.linesFor(down);
    }

    /** Returns the drawing as lines of plain text. */
    public List<String> lines(Function<Position, RoomView> rooms) {
        Canvas canvas = new Canvas(width(), height());
        draw(canvas, 0, 0, rooms, Ink.PLAIN);
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            lines.add(canvas.text(y));
        }
        return lines;
    }

    /** Draws the walls and the rooms, with the top left corner at a column and a line. */
    public void draw(Canvas canvas, int x, int y, Function<Position, RoomView> rooms, Ink walls) {
        for (int line = 0; line < height(); line++) {
            canvas.write(x, y + line, walls(line), walls);
        }
        for (int row = 0; row < down; row++) {
            for (int column = 0; column < across; column++) {
                RoomView view = rooms.apply(new Position(corner.row() + row, corner.column() + column));
                int line = y + shape.linesFor(row);
                for (String text : shape.lay(view)) {
                    canvas.writeSymbols(x + shape.columnsFor(column), line++, text);
                }
            }
        }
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
