package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** A rectangle of characters, each with an {@link Ink}. Whatever is drawn outside it is cut off. */
public final class Canvas {
    private final char[][] characters;
    private final Ink[][] inks;
    private int cursorX;
    private int cursorY;

    public Canvas(int width, int height) {
        characters = new char[height][width];
        inks = new Ink[height][width];
        for (int y = 0; y < height; y++) {
            Arrays.fill(characters[y], ' ');
            Arrays.fill(inks[y], Ink.PLAIN);
        }
    }

    public int height() {
        return characters.length;
    }

    /** Writes text in one ink, from a column and a line counted from 0. */
    public void write(int x, int y, String text, Ink ink) {
        for (int i = 0; i < text.length(); i++) {
            put(x + i, y, text.charAt(i), ink);
        }
    }

    /** Writes map symbols, each in its own ink. */
    public void writeSymbols(int x, int y, String symbols) {
        for (int i = 0; i < symbols.length(); i++) {
            put(x + i, y, symbols.charAt(i), Ink.of(symbols.charAt(i)));
        }
    }

    void putCursor(int x, int y) {
        cursorX = x;
        cursorY = y;
    }

    public int cursorX() {
        return cursorX;
    }

    public int cursorY() {
        return cursorY;
    }

    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        for (int y = 0; y < height(); y++) {
            lines.add(text(y));
        }
        return lines;
    }

    private String text(int y) {
        return new String(characters[y]).stripTrailing();
    }

    /** Returns a line with its styles. It has no trailing spaces, and ends in a newline. */
    public AttributedString styled(int y, boolean coloured) {
        AttributedStringBuilder line = new AttributedStringBuilder();
        int length = text(y).length();
        for (int x = 0; x < length; x++) {
            line.style(inks[y][x].style(coloured)).append(characters[y][x]);
        }
        return line.style(AttributedStyle.DEFAULT).append('\n').toAttributedString();
    }

    private void put(int x, int y, char character, Ink ink) {
        if (y >= 0 && y < height() && x >= 0 && x < characters[y].length) {
            characters[y][x] = character;
            inks[y][x] = ink;
        }
    }
}
