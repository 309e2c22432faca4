package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A rectangle of characters, each with an {@link Ink} and a {@link Paper}. Whatever is drawn outside it is cut off. */
public final class Canvas {
    /** A character. If it is only a substitute for a colour, a terminal with colours shows a space. */
    private record Cell(char character, Ink ink, Paper paper, boolean standsForColour) {}

    private static final Cell BLANK = new Cell(' ', Ink.PLAIN, Paper.NONE, false);

    private final Cell[][] cells;
    private int left;
    private int top;
    private int cursorX;
    private int cursorY;

    public Canvas(int width, int height) {
        cells = new Cell[height][width];
        for (Cell[] line : cells) {
            Arrays.fill(line, BLANK);
        }
    }

    public int width() {
        return cells[0].length;
    }

    /** Returns a larger canvas with this one in its middle. */
    public Canvas inTheMiddleOf(int width, int height) {
        Canvas larger = new Canvas(width, height);
        larger.left = (width - width()) / 2;
        larger.top = (height - height()) / 2;
        for (int y = 0; y < height(); y++) {
            System.arraycopy(cells[y], 0, larger.cells[larger.top + y], larger.left, width());
        }
        larger.putCursor(larger.left + cursorX, larger.top + cursorY);
        return larger;
    }

    /** Returns the column at which {@link #inTheMiddleOf} has put the smaller canvas. */
    public int left() {
        return left;
    }

    public int top() {
        return top;
    }

    public int height() {
        return cells.length;
    }

    /** Writes text in the terminal's own colours, from a column and a line counted from 0. */
    public void write(int x, int y, String text, Ink ink) {
        write(x, y, text, ink, Paper.NONE);
    }

    public void write(int x, int y, String text, Ink ink, Paper paper) {
        for (int i = 0; i < text.length(); i++) {
            put(x + i, y, new Cell(text.charAt(i), ink, paper, false));
        }
    }

    /** Writes a space on a paper. A terminal without colours shows the character instead. */
    public void writeForColour(int x, int y, char character, Paper paper) {
        put(x, y, new Cell(character, Ink.PLAIN, paper, true));
    }

    public void putCursor(int x, int y) {
        cursorX = x;
        cursorY = y;
    }

    public int cursorX() {
        return cursorX;
    }

    public int cursorY() {
        return cursorY;
    }

    /** Returns its text as it looks without colour. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            lines.add(styled(y, false).toString().stripTrailing());
        }
        return lines;
    }

    /** Returns a line with its styles. It ends in a newline. */
    public AttributedString styled(int y, boolean coloured) {
        int length = cells[y].length;
        while (length > 0 && cells[y][length - 1].character() == ' ' && cells[y][length - 1].paper() == Paper.NONE) {
            length--;
        }
        AttributedStringBuilder line = new AttributedStringBuilder();
        for (int x = 0; x < length; x++) {
            Cell cell = cells[y][x];
            line.style(cell.paper().style(cell.ink(), coloured))
                    .append(coloured && cell.standsForColour() ? ' ' : cell.character());
        }
        return line.style(AttributedStyle.DEFAULT).append('\n').toAttributedString();
    }

    private void put(int x, int y, Cell cell) {
        if (y >= 0 && y < height() && x >= 0 && x < cells[y].length) {
            cells[y][x] = cell;
        }
    }
}
