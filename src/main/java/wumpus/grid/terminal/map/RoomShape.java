package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.words.Chances;

/**
 * The inside of a drawn room, in characters, and where the facts of a {@link RoomView} go in it.
 *
 * @param ruled whether there is a wall between one row of rooms and the next
 */
public record RoomShape(int width, int height, boolean ruled) {
    /** The shape of line mode. Scripts rely on its centre holding only the player or what is really there. */
    public static final RoomShape LINE_MODE = new RoomShape(3, 3, true);

    private record Piece(String text, Ink ink) {
        static Piece of(Sign sign) {
            return new Piece(sign.glyph(), sign.ink());
        }
    }

    private static final Piece PLAYER = Piece.of(Sign.PLAYER);
    private static final Piece SPACE = new Piece(" ", Ink.PLAIN);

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
        return height > 1 ? 1 : 0;
    }

    /** Tells whether a room has space for all its facts. Odds are cut short anyway. */
    public boolean shows(RoomView view) {
        return view.odds != null || layOut(view).stream().allMatch(line -> length(line) <= width);
    }

    /** Draws a room, with the top left of its inside at a column and a line. */
    void draw(Canvas canvas, int x, int y, RoomView view) {
        List<List<Piece>> lines = isForLineMode() ? layOutForLineMode(view) : layOut(view);
        for (int line = 0; line < height; line++) {
            canvas.write(x, y + line, " ".repeat(width), Ink.PLAIN, view.paper);
            int column = Math.max(0, width - length(lines.get(line))) / 2;
            if (line == centreLine() && !isForLineMode() && length(lines.get(line)) <= width - 2) {
                canvas.writeForColour(x + (width - 1) / 2, y + line, view.visited ? '.' : ' ', view.paper);
                canvas.writeForColour(x, y + line, view.paper.brackets.charAt(0), view.paper);
                canvas.writeForColour(x + width - 1, y + line, view.paper.brackets.charAt(1), view.paper);
            }
            for (Piece piece : lines.get(line)) {
                String text = piece.text().substring(0, Math.min(piece.text().length(), width - column));
                boolean isPlayer = piece.text().equals(PLAYER.text());
                canvas.write(x + column, y + line, text, piece.ink(), isPlayer ? Paper.PLAYER : view.paper);
                if (isPlayer) {
                    canvas.putCursor(x + column, y + line);
                }
                column += text.length();
            }
        }
    }

    private boolean isForLineMode() {
        return width == LINE_MODE.width && height == LINE_MODE.height;
    }

    /** Returns the lines of a room. The first fact gets the centre, and the others join the notes above it. */
    private List<List<Piece>> layOut(RoomView view) {
        List<Piece> centre = new ArrayList<>(view.hasPlayer ? List.of(PLAYER) : List.of());
        if (!view.steps.isEmpty()) {
            // A room of one line has no space for every number.
            List<Integer> steps = view.steps.stream()
                    .limit(height > 1 ? (width + 1 - centre.size()) / 2 : 1)
                    .toList();
            centre.add(new Piece(steps.stream().map(String::valueOf).collect(Collectors.joining(",")), Ink.STRONG));
        }
        List<Piece> notes = pieces(view.notes);
        for (Piece thing : things(view, view.truth)) {
            if (!centre.isEmpty()
                    && !notes.isEmpty()
                    && height > 1
                    && length(notes) + thing.text().length() < width) {
                notes.add(SPACE);
            }
            (centre.isEmpty() ? centre : notes).add(thing);
        }
        List<Piece> labels = view.odds == null || !view.steps.isEmpty() ? List.of() : labels(view.odds);
        if (centre.isEmpty() && labels.isEmpty()) {
            centre.addAll(
                    view.restsOnMarks ? List.of(new Piece(Sign.SAFE.glyph(), Ink.MARK)) : pieces(view.candidates));
        }
        if (height == 1) {
            if (!view.hasPlayer
                    && view.notes.contains(Sign.MAYBE_DEAD_WUMPUS)
                    && !centre.isEmpty()
                    && length(notes) + length(centre) < width) {
                // Otherwise w and ok would read as one word.
                notes.add(SPACE);
            }
            // The player comes first, so that it is never cut off.
            centre.addAll(view.hasPlayer ? centre.size() : 0, notes);
        }
        List<List<Piece>> lines = List.of(height == 1 ? centre : notes, centre, new ArrayList<Piece>())
                .subList(0, height);
        addLabels(lines, labels);
        return lines;
    }

    /** Gives each label of the odds a line that has space for it, and ends with + if some are left. */
    private void addLabels(List<List<Piece>> lines, List<Piece> labels) {
        int shown = 0;
        for (int i = labels.size() > 1 && lines.get(0).isEmpty() ? 0 : centreLine();
                i < height && shown < labels.size();
                i++) {
            List<Piece> line = lines.get(i);
            if (!line.isEmpty() && length(line) + 1 + labels.get(shown).text().length() <= width) {
                line.add(SPACE);
            }
            Piece label = labels.get(shown++);
            boolean fits = length(line) + label.text().length() <= width;
            line.add(fits ? label : new Piece("+", label.ink()));
            if (fits && i == height - 1 && shown < labels.size()) {
                line.add(new Piece("+", Ink.PLAIN));
            }
        }
    }

    private static List<List<Piece>> layOutForLineMode(RoomView view) {
        String truth = view.truth == null ? "" : view.truth.glyph().toUpperCase(Locale.ROOT);
        List<Piece> notes = pieces(view.notes);
        List<Piece> below = new ArrayList<>(notes.subList(Math.min(3, notes.size()), notes.size()));
        below.addAll(things(view, null));
        if (view.visited) {
            // The dot stays in the middle.
            below.addAll(below.size(), Collections.nCopies(Math.max(0, 2 - below.size()), SPACE));
            below.add(1, new Piece(".", Ink.PLAIN));
        }
        return List.of(notes, List.of(view.hasPlayer ? PLAYER : new Piece(truth, Ink.PLAIN)), below);
    }

    /** Lists what is in a room, each thing once. What is known replaces a mark. */
    private static List<Piece> things(RoomView view, @Nullable Sign truth) {
        List<Piece> things = new ArrayList<>();
        if (truth != null && !(view.hasPlayer && truth == Sign.ROPE)) {
            things.add(Piece.of(truth));
        }
        if (view.contents != null && view.contents != truth) {
            things.add(Piece.of(view.contents));
        }
        if (view.mark != null && view.mark != truth && (view.contents == null || view.mark == Sign.ROPE)) {
            things.add(new Piece(view.mark.glyph(), Ink.MARK));
        }
        return things;
    }

    /** Returns short labels, worst first: "P50" for a pit at 50%, "P!" for a certain one. */
    private static List<Piece> labels(Odds odds) {
        List<Piece> labels = new ArrayList<>(odds.isSafe() ? List.of(Piece.of(Sign.SAFE)) : List.of());
        for (Percept kind : Chances.worstFirst(odds)) {
            Sign sign = Sign.of(Sign.Kind.THING, kind);
            int percent = Chances.percent(odds.of(kind));
            labels.add(new Piece(sign.glyph() + (percent == 100 ? "!" : String.valueOf(percent)), sign.ink()));
        }
        return labels;
    }

    private static List<Piece> pieces(Collection<Sign> signs) {
        List<Piece> pieces = new ArrayList<>();
        for (Sign sign : signs) {
            pieces.add(Piece.of(sign));
        }
        return pieces;
    }

    private static int length(List<Piece> line) {
        int length = 0;
        for (Piece piece : line) {
            length += piece.text().length();
        }
        return length;
    }
}
