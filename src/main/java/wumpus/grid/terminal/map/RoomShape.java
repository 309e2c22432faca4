package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.List;
import wumpus.text.Text;

/** The inside of a drawn room, in characters, and how a view is laid out in it. */
public enum RoomShape {
    TALL(7, 3),
    MEDIUM(5, 2),
    FLAT(5, 1),
    TINY(3, 1),
    /** The shape of line mode. Scripts rely on its centre holding only the player or an event. */
    SCRIPTED(3, 3);

    private final int width;
    private final int height;

    RoomShape(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** Returns the columns that a row of rooms takes, walls included. */
    public int columnsFor(int rooms) {
        return rooms * (width + 1) + 1;
    }

    /** Returns the lines that a column of rooms takes, walls included. */
    public int linesFor(int rooms) {
        return rooms * (height + 1) + 1;
    }

    /** Returns how many rooms fit side by side in the given columns, and at least 1. */
    public int roomsAcross(int columns) {
        return Math.max(1, (columns - 1) / (width + 1));
    }

    /** Returns how many rooms fit one above another in the given lines, and at least 1. */
    public int roomsDown(int lines) {
        return Math.max(1, (lines - 1) / (height + 1));
    }

    /** Returns a stretch of wall as wide as a room. */
    String wall(char symbol) {
        return String.valueOf(symbol).repeat(width);
    }

    /** Draws a room, with the top left of its inside at a column and a line. */
    void draw(Canvas canvas, int x, int y, RoomView view) {
        List<String> lines = layOut(view);
        for (int line = 0; line < lines.size(); line++) {
            canvas.writeSymbols(x, y + line, lines.get(line));
        }
        if (!view.tag().isEmpty()) {
            String rest = besideTheTag(view);
            Tag tag = new Tag(view.tag());
            // With brackets, a tag can be seen without colour. They are left out if they would push a clue out.
            String text = tag.inBrackets().length() + rest.length() <= width ? tag.inBrackets() : tag.bare();
            int left = height > 1 ? Math.max(0, (width - text.length() - Math.max(0, rest.length() - 1)) / 2) : 0;
            canvas.writeSymbols(x, y + centreLine(), cut(" ".repeat(left + text.length()) + rest + wall(' ')));
            canvas.write(x + left, y + centreLine(), cut(text), tag.ink());
        }
    }

    /** Tells whether a room has space for all its notes. */
    public boolean shows(RoomView view) {
        return view.tag().length() + besideTheTag(view).length() <= width;
    }

    /** Returns the line of a room's inside, from 0, that shows the player. */
    int centreLine() {
        return height > 1 ? 1 : 0;
    }

    private String besideTheTag(RoomView view) {
        return (height > 1 ? "" : view.notes()) + view.centre();
    }

    /** Returns the lines that show a room, from the top. Lines past the last are blank. */
    List<String> layOut(RoomView view) {
        String notes = view.notes();
        String visitedDot = view.visited() ? "." : "";
        if (this == SCRIPTED) {
            boolean isPlayersMark = Character.isLowerCase(view.mark());
            String below =
                    (notes.length() > width ? notes.substring(width) : visitedDot) + (isPlayersMark ? view.mark() : "");
            return List.of(centred(notes), centred(isPlayersMark ? "" : "" + view.mark()), centred(below));
        }
        String mark = view.centre();
        String centre = mark.isEmpty() ? visitedDot : mark;
        if (!view.labels().isEmpty() && view.tag().isEmpty()) {
            if (view.visited()) {
                return layOutVisited(notes, centre, view.labels().get(0));
            }
            List<String> labels = new ArrayList<>(view.labels());
            if (!(notes + mark).isEmpty()) {
                labels.add(0, notes + mark);
            }
            return layOutLabels(labels);
        }
        if (height > 1) {
            return List.of(centred(notes), centred(centre));
        }
        if (mark.isEmpty()) {
            return List.of(centred(notes.isEmpty() ? visitedDot : notes));
        }
        // The mark stays in the middle, with the notes on both sides of it.
        int side = (width - mark.length()) / 2;
        String left = notes.substring(0, Math.min(side, (notes.length() + 1) / 2));
        return List.of(cut(" ".repeat(side - left.length()) + left + mark + notes.substring(left.length())));
    }

    /** Lays out a visited room with the Wumpus's odds. If space is short, the notes stay and the number is dropped. */
    private List<String> layOutVisited(String notes, String centre, String label) {
        if (height > 1) {
            return List.of(centred(notes), centred(centre + " " + label));
        }
        String known = notes.isEmpty() ? centre : notes;
        return List.of(centred(known + (known.length() + label.length() <= width ? label : label.substring(0, 1))));
    }

    private List<String> layOutLabels(List<String> labels) {
        List<String> lines =
                new ArrayList<>(labels.size() > height ? Text.wrap(String.join(" ", labels), width) : labels);
        if (lines.size() > height) {
            lines.set(height - 1, lines.get(height - 1) + "+");
        } else if (lines.size() == 1 && height > 1) {
            lines.add(0, "");
        }
        return lines.stream().limit(height).map(this::centred).toList();
    }

    private String centred(String text) {
        return cut(" ".repeat(Math.max(0, width - text.length()) / 2) + text);
    }

    private String cut(String text) {
        return text.substring(0, Math.min(width, text.length()));
    }
}
