package wumpus.grid.terminal.map;

import java.util.List;
import java.util.Set;

/**
 * The inside of a drawn room, in characters.
 *
 * @param ruled whether there is a wall between one row of rooms and the next
 */
public record RoomShape(int width, int height, boolean ruled) {
    public static final RoomShape LINE_MODE = new RoomShape(3, 3, true);

    /** Returns the columns that a row of rooms takes, walls included. */
    public int columnsFor(int rooms) {
        return rooms * (width + 1) + 1;
    }

    /** Returns the lines that a column of rooms takes, walls included. */
    public int linesFor(int rooms) {
        return ruled ? rooms * (height + 1) + 1 : rooms * height + 2;
    }

    /** Returns the first line of a row's inside, counted from the top wall. */
    int lineOf(int row) {
        return 1 + row * (ruled ? height + 1 : height);
    }

    /** Returns the line of a room's inside, from 0, that shows the player. */
    int centreLine() {
        return height / 2;
    }

    /** Tells whether a room has space for all its facts. */
    public boolean shows(RoomView view) {
        return RoomText.of(view, this).fits(this);
    }

    /**
     * Draws a room, with the top left of its inside at a column and a line. It adds each sign that it draws as a glyph
     * to a set.
     */
    void draw(Canvas canvas, int x, int y, RoomView view, Set<Sign> glyphs) {
        boolean isForLineMode = width == LINE_MODE.width && height == LINE_MODE.height;
        List<List<RoomText.Piece>> lines =
                (isForLineMode ? RoomText.forLineMode(view) : RoomText.of(view, this)).lines(this);
        for (int line = 0; line < height; line++) {
            int length = RoomText.length(lines.get(line));
            canvas.write(x, y + line, " ".repeat(width), Ink.PLAIN, view.paper);
            if (!isForLineMode && length <= width - 2) {
                boolean hasDot = view.visited && line == centreLine();
                canvas.writeForColour(x + (width - 1) / 2, y + line, hasDot ? '.' : ' ', view.paper);
                canvas.writeForColour(x, y + line, view.paper.brackets.charAt(0), view.paper);
                canvas.writeForColour(x + width - 1, y + line, view.paper.brackets.charAt(1), view.paper);
            }
            int column = Math.max(0, width - length) / 2;
            for (RoomText.Piece piece : lines.get(line)) {
                String text = piece.text().substring(0, Math.min(piece.text().length(), width - column));
                canvas.write(x + column, y + line, text, piece.ink(), view.paper);
                if (piece.glyphOf() == Sign.PLAYER) {
                    int pad = length == 1 && width >= 5 ? 1 : 0;
                    canvas.write(x + column - pad, y + line, pad == 0 ? "*" : " * ", piece.ink(), Paper.PLAYER);
                    canvas.putCursor(x + column, y + line);
                }
                if (piece.glyphOf() != null) {
                    glyphs.add(piece.glyphOf());
                }
                if (piece.ink() == Ink.MARK) {
                    glyphs.add(Sign.MARK);
                }
                column += text.length();
            }
        }
    }
}
