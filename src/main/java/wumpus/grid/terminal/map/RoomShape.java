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
    /** The shape that line mode promises to scripts: only her or an event may stand in the centre. */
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

    /** Returns how many rooms fit side by side in so many columns: at least one. */
    public int roomsAcross(int columns) {
        return Math.max(1, (columns - 1) / (width + 1));
    }

    /** Returns how many rooms fit one above another in so many lines: at least one. */
    public int roomsDown(int lines) {
        return Math.max(1, (lines - 1) / (height + 1));
    }

    /** Returns a stretch of wall as wide as a room. */
    String wall(char stone) {
        return String.valueOf(stone).repeat(width);
    }

    /** Returns the lines that show a view, from the top. Lines past the last are blank. */
    List<String> lay(RoomView view) {
        if (!view.labels().isEmpty()) {
            return layLabels(view.labels());
        }
        String notes = view.notes();
        String trace = view.visited() ? "." : "";
        String mark = view.mark() == ' ' ? "" : String.valueOf(view.mark());
        if (this == SCRIPTED) {
            return List.of(
                    centred(notes), centred(mark), centred(notes.length() > width ? notes.substring(width) : trace));
        }
        if (height > 1) {
            return List.of(centred(notes), centred(mark.isEmpty() ? trace : mark));
        }
        if (mark.isEmpty()) {
            return List.of(centred(notes.isEmpty() ? trace : notes));
        }
        int side = width / 2;
        String left = notes.substring(0, Math.min(side, (notes.length() + 1) / 2));
        String line = " ".repeat(side - left.length()) + left + mark + notes.substring(left.length());
        return List.of(line.substring(0, Math.min(width, line.length())));
    }

    private List<String> layLabels(List<String> labels) {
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
        return text.length() >= width ? text.substring(0, width) : " ".repeat((width - text.length()) / 2) + text;
    }
}
