package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The characters of one room, line by line.
 *
 * @param top the lines that stay at the top: the warnings
 * @param middle the lines that are placed as near to the centre as they can be
 */
record RoomText(List<List<Piece>> top, List<List<Piece>> middle) {
    /** Some characters in one ink. If they are a glyph, the legend must explain its sign. */
    record Piece(String text, Ink ink, @Nullable Sign glyphOf) {
        static Piece glyph(Label label) {
            return new Piece(label.text(Label.Form.GLYPH), label.ink(), label.sign());
        }
    }

    private static final Piece SPACE = new Piece(" ", Ink.PLAIN, null);

    /** Returns the clearest text that fits in a room. If none does, it returns one line that is too long. */
    static RoomText of(RoomView view, RoomShape shape) {
        List<Label> warnings = view.warningLabels();
        List<Label> contents = view.contentLabels();
        List<Piece> glyphs = glyphs(warnings);
        List<Piece> marker = marker(view, shape);
        boolean hasWords = shape.width() > RoomShape.LINE_MODE.width();
        for (Label.Form form : hasWords ? Label.Form.values() : new Label.Form[] {Label.Form.GLYPH}) {
            List<List<Piece>> said =
                    form == Label.Form.GLYPH ? glyphLines(contents, shape) : wordLines(contents, form, shape.width());
            List<List<Piece>> middle = joined(line(marker), said);
            for (RoomText text : List.of(
                    new RoomText(wordLines(warnings, Label.Form.WORDS, Integer.MAX_VALUE), middle),
                    new RoomText(line(glyphs), middle),
                    new RoomText(line(joined(glyphs, marker)), said))) {
                if (text.fits(shape)) {
                    return text;
                }
            }
        }
        // The player comes first, so that it is never cut off.
        List<Piece> all = view.hasPlayer ? joined(marker, glyphs) : joined(glyphs, marker);
        return new RoomText(List.of(), line(joined(all, fewestGlyphs(contents))));
    }

    /** Returns the text of line mode. Scripts rely on its centre holding only the player or what is really there. */
    static RoomText forLineMode(RoomView view) {
        List<Label> notes = view.warningLabels();
        if (view.deadWumpus != null) {
            notes.add(new Label(view.deadWumpus));
        }
        List<Piece> above = glyphs(notes);
        List<Piece> below = new ArrayList<>(above.subList(Math.min(3, above.size()), above.size()));
        if (view.contents != null) {
            below.add(Piece.glyph(new Label(view.contents)));
        }
        if (view.mark != null && (view.contents == null || view.mark == Sign.ROPE)) {
            below.add(Piece.glyph(new Label(view.mark)));
        }
        if (view.visited) {
            // The dot stays in the middle.
            below.addAll(Collections.nCopies(Math.max(0, 2 - below.size()), SPACE));
            below.add(1, new Piece(".", Ink.PLAIN, null));
        }
        Sign centre = view.hasPlayer ? Sign.PLAYER : view.truth;
        String symbol = centre == null ? "" : centre.glyph().toUpperCase(Locale.ROOT);
        return new RoomText(List.of(above, List.of(new Piece(symbol, Ink.PLAIN, null)), below), List.of());
    }

    /** Returns a line for each line of a room's inside. */
    List<List<Piece>> lines(RoomShape shape) {
        int first = Math.min(shape.centreLine() - (middle.size() - 1) / 2, shape.height() - middle.size());
        List<List<Piece>> lines = new ArrayList<>(top);
        while (lines.size() < first) {
            lines.add(List.of());
        }
        lines.addAll(middle);
        while (lines.size() < shape.height()) {
            lines.add(List.of());
        }
        return lines;
    }

    boolean fits(RoomShape shape) {
        boolean fits = top.size() + middle.size() <= shape.height();
        for (List<Piece> line : joined(top, middle)) {
            fits &= length(line) <= shape.width();
        }
        return fits;
    }

    static int length(List<Piece> line) {
        int length = 0;
        for (Piece piece : line) {
            length += piece.text().length();
        }
        return length;
    }

    /** Returns the player's star, and the numbers of the steps of a proof. */
    private static List<Piece> marker(RoomView view, RoomShape shape) {
        List<Piece> marker = new ArrayList<>();
        if (view.hasPlayer) {
            marker.add(Piece.glyph(new Label(Sign.PLAYER)));
        }
        if (!view.steps.isEmpty()) {
            // A room of one line has no space for every number.
            String numbers = view.steps.stream()
                    .limit(shape.height() > 1 ? (shape.width() + 1 - marker.size()) / 2 : 1)
                    .map(String::valueOf)
                    .collect(Collectors.joining(","));
            marker.add(new Piece(numbers, Ink.STRONG, null));
        }
        return marker;
    }

    /** Gives each label a line, or a line for each word if it is too long. */
    private static List<List<Piece>> wordLines(List<Label> labels, Label.Form form, int width) {
        List<List<Piece>> lines = new ArrayList<>();
        for (Label label : labels) {
            String text = label.text(form);
            for (String part : text.length() <= width ? new String[] {text} : text.split(" ", -1)) {
                lines.add(List.of(new Piece(part, label.ink(), null)));
            }
        }
        return lines;
    }

    /** Odds such as P25 get a line each, if the room has enough. Other glyphs share one line. */
    private static List<List<Piece>> glyphLines(List<Label> labels, RoomShape shape) {
        boolean areOdds = !labels.isEmpty() && labels.get(labels.size() - 1).percent() > 0;
        return areOdds && labels.size() <= shape.height()
                ? glyphs(labels).stream().map(List::of).toList()
                : line(fewestGlyphs(labels));
    }

    /** Returns the glyphs of some labels. Of the odds it gives only the first, and a + for any others. */
    private static List<Piece> fewestGlyphs(List<Label> labels) {
        boolean hasMoreOdds = labels.size() > 1 && labels.get(1).percent() > 0;
        return glyphs(hasMoreOdds ? List.of(labels.get(0), new Label(Sign.MORE)) : labels);
    }

    private static List<Piece> glyphs(List<Label> labels) {
        List<Piece> glyphs = new ArrayList<>();
        for (Label label : labels) {
            glyphs.add(Piece.glyph(label));
        }
        return glyphs;
    }

    /** Returns one line, or none if it would be empty. */
    private static List<List<Piece>> line(List<Piece> pieces) {
        return pieces.isEmpty() ? List.of() : List.of(pieces);
    }

    private static <T> List<T> joined(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
