package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Position;
import wumpus.grid.terminal.words.RoomNames;

/**
 * The drawing of a cave, or of a rectangle of its rooms. Where the cave continues beyond the drawing, the edge is
 * dotted, so that it does not look like the outer wall. Columns and lines count from the top left corner of its wall.
 *
 * @param corner the top left room that is drawn
 */
public record MapDrawing(int size, RoomShape shape, Position corner, int across, int down) {
    /** Returns a drawing of at most so many rooms. It shows the first room of {@code focus}, and each later one that fits. */
    public static MapDrawing around(List<Position> focus, int size, RoomShape shape, int maxAcross, int maxDown) {
        int across = Math.min(size, maxAcross);
        int down = Math.min(size, maxDown);
        Position first = focus.get(0);
        Position last = first;
        for (Position room : focus) {
            Position top = new Position(Math.min(first.row(), room.row()), Math.min(first.column(), room.column()));
            Position bottom = new Position(Math.max(last.row(), room.row()), Math.max(last.column(), room.column()));
            if (bottom.row() - top.row() < down && bottom.column() - top.column() < across) {
                first = top;
                last = bottom;
            }
        }
        Position corner = new Position(
                Math.max(0, Math.min(size - down, (first.row() + last.row() + 1 - down) / 2)),
                Math.max(0, Math.min(size - across, (first.column() + last.column() + 1 - across) / 2)));
        return new MapDrawing(size, shape, corner, across, down);
    }

    public static MapDrawing whole(int size, RoomShape shape) {
        return new MapDrawing(size, shape, new Position(0, 0), size, size);
    }

    /** Returns the width of the row numbers on the left. */
    public static int margin(int size) {
        return String.valueOf(size).length() + 1;
    }

    /** Lists the rooms that it shows. */
    public List<Position> rooms() {
        List<Position> rooms = new ArrayList<>();
        for (int i = 0; i < across * down; i++) {
            rooms.add(new Position(corner.row() + i / across, corner.column() + i % across));
        }
        return rooms;
    }

    /** Returns the drawing as lines of plain text. Rows and columns get their numbers if {@code numbered}. */
    public List<String> lines(Function<Position, RoomView> rooms, boolean numbered) {
        int x = numbered ? margin(size) : 0;
        int y = numbered ? 1 : 0;
        Canvas canvas = new Canvas(x + shape.columnsFor(across), y + shape.linesFor(down));
        draw(canvas, x, y, rooms);
        if (numbered) {
            label(canvas, x, y, RoomNames.IN_FULL, false);
        }
        return canvas.lines();
    }

    /**
     * Draws the walls, the rooms and the tunnels between visited rooms, from a column and a line of a canvas. Returns
     * the signs that it has drawn as glyphs.
     */
    public Set<Sign> draw(Canvas canvas, int x, int y, Function<Position, RoomView> rooms) {
        for (int line = 0; line < shape.linesFor(down); line++) {
            String wall = walls(line);
            for (int column = 0; column < wall.length(); column++) {
                char part = wall.charAt(column);
                Ink ink = part == '.' || part == ':' ? Ink.PLAIN : Ink.WALL;
                canvas.write(x + column, y + line, "" + part, ink, Paper.WALL);
            }
        }
        Set<Sign> glyphs = EnumSet.noneOf(Sign.class);
        Set<Position> lit = new HashSet<>();
        for (Position room : rooms()) {
            RoomView view = rooms.apply(room);
            shape.draw(canvas, x + left(room), y + top(room), view, glyphs);
            if (view.visited) {
                lit.add(room);
                drawTunnels(canvas, x + left(room), y + top(room), room, lit);
            }
        }
        return glyphs;
    }

    /** Lights the middle of the wall to the west and to the north of a room, where the room beyond it is lit. */
    private void drawTunnels(Canvas canvas, int x, int y, Position room, Set<Position> lit) {
        int above = (shape.height() + 1) / 4;
        for (int i = above; i < shape.height() - above && lit.contains(room.step(Direction.WEST)); i++) {
            canvas.writeForColour(x - 1, y + i, '|', Paper.TUNNEL);
        }
        int beside = (shape.width() + 1) / 4;
        for (int i = beside;
                i < shape.width() - beside && shape.ruled() && lit.contains(room.step(Direction.NORTH));
                i++) {
            canvas.writeForColour(x + i, y - 1, '-', Paper.TUNNEL);
        }
    }

    /** Numbers the rows on the left, and names the columns above the wall or on it. */
    public void label(Canvas canvas, int x, int y, RoomNames names, boolean onTheWall) {
        for (int i = 0; i < across; i++) {
            String name = names.ofColumn(corner.column() + i);
            int middle = x + shape.columnsFor(i) + (shape.width() - name.length()) / 2;
            canvas.write(middle, onTheWall ? y : y - 1, name, Ink.PLAIN, onTheWall ? Paper.WALL : Paper.NONE);
        }
        for (int i = 0; i < down; i++) {
            String number = String.valueOf(corner.row() + i + 1);
            canvas.write(x - 1 - number.length(), y + shape.lineOf(i) + shape.centreLine(), number, Ink.PLAIN);
        }
    }

    /** Draws a pointer on the walls of a room, where it hides nothing, and puts the cursor between them. */
    public void point(Canvas canvas, int x, int y, Position room) {
        for (int line = 0; line < shape.height(); line++) {
            canvas.write(x + left(room) - 1, y + top(room) + line, "[", Ink.STRONG, Paper.ANSWER);
            canvas.write(x + left(room) + shape.width(), y + top(room) + line, "]", Ink.STRONG, Paper.ANSWER);
        }
        canvas.putCursor(x + left(room) + shape.width() / 2, y + top(room) + shape.centreLine());
    }

    /** Returns the room at a column and a line, unless that is a wall or outside the drawing. */
    public Optional<Position> roomAt(int x, int y) {
        return rooms().stream()
                .filter(room -> x >= left(room)
                        && x < left(room) + shape.width()
                        && y >= top(room)
                        && y < top(room) + shape.height())
                .findFirst();
    }

    private int left(Position room) {
        return shape.columnsFor(room.column() - corner.column());
    }

    private int top(Position room) {
        return shape.lineOf(room.row() - corner.row());
    }

    private String walls(int line) {
        boolean isTop = line == 0;
        boolean isBottom = line == shape.linesFor(down) - 1;
        if (isTop || isBottom || (shape.ruled() && line % (shape.height() + 1) == 0)) {
            boolean open = (isTop && corner.row() > 0) || (isBottom && corner.row() + down < size);
            return ("+" + (open ? "." : "-").repeat(shape.width())).repeat(across) + "+";
        }
        String inside = (" ".repeat(shape.width()) + "|").repeat(across - 1) + " ".repeat(shape.width());
        return (corner.column() > 0 ? ":" : "|") + inside + (corner.column() + across < size ? ":" : "|");
    }
}
