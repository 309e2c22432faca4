package wumpus.grid.cavefile;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Rules;
import wumpus.text.BadFileException;
import wumpus.text.TextFile;

/** Reads a cave that someone drew in an editor or a spreadsheet, or pasted from the game. */
public final class CaveFile {
    private static final int MAX_MEGABYTES = 1;
    /** Far more than the title, the boxes and the text around them need. */
    private static final int MOST_LINES = 20_000;

    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cf}\"\\p{Cc}&&[^\\t]]");
    private static final Pattern WORD = Pattern.compile("\\p{L}{2}");

    private CaveFile() {}

    /** Returns the layout in a file, or says what is wrong with it. */
    public static Layout read(Path file) throws BadFileException {
        return parse(file.toString(), TextFile.read(file, MAX_MEGABYTES));
    }

    /** Returns the layout in a text, or says what is wrong with it under the given file name. */
    public static Layout parse(String file, String text) throws BadFileException {
        List<MapRow> lines = meaningfulLines(file, text);
        List<MapRow> drawn = withoutDelimiters(lines);
        if (drawn.isEmpty()) {
            throw new BadFileException(file, 1, "there is no map here; draw rows such as . . W .");
        }
        int top = topOfMap(drawn);
        try {
            return readRows(file, linesAfterTitle(lines, drawn, top));
        } catch (BadFileException unreadable) {
            if (BoxedMap.isIn(drawn)) {
                return CaveMap.read(file, BoxedMap.rows(file, drawn));
            }
            // The lines skipped as a title may really be rows with a wrong symbol. If so, report that instead.
            CaveMap.checkSymbols(file, drawn.subList(topWithUnreadableRows(drawn, top), top));
            throw unreadable;
        }
    }

    /** Reads the lines of a map. An empty cell may be only spacing, or an empty room in a spreadsheet. */
    private static Layout readRows(String file, List<MapRow> lines) throws BadFileException {
        Spreadsheet sheet = new Spreadsheet(file, lines);
        if (sheet.hasScatteredGaps()) {
            return CaveMap.read(file, sheet.rows());
        }
        try {
            return CaveMap.read(file, withoutDelimiters(lines));
        } catch (BadFileException asPadded) {
            if (!sheet.hasGaps()) {
                throw asPadded;
            }
            return CaveMap.read(file, sheet.rows());
        }
    }

    /** Drops comments, blank lines, spaces and quotes. Letters become capitals, and every delimiter becomes a comma. */
    private static List<MapRow> meaningfulLines(String file, String text) throws BadFileException {
        List<MapRow> lines = new ArrayList<>();
        // Around a map in boxes, any text is allowed.
        boolean mayHaveBoxes = text.contains("+");
        int rows = 0;
        int number = 0;
        for (Iterator<String> rest = text.lines().iterator(); rest.hasNext(); ) {
            String line = rest.next();
            number++;
            String plain = INVISIBLE
                    .matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                    .replaceAll("")
                    .replace(';', ',')
                    .replace('\t', ',')
                    .toUpperCase(Locale.ROOT);
            if (!plain.isEmpty() && !plain.replace(",", "").startsWith("#")) {
                String cells = plain.replaceFirst(",?#.*", "");
                lines.add(new MapRow(number, cells));
                MapRow row = new MapRow(number, cells.replace(",", ""));
                if (!mayHaveBoxes && cells.contains(".") && row.firstInvalidSymbol() < 0) {
                    rows++;
                }
            }
            if (rows > Rules.MAX_SIZE || lines.size() > MOST_LINES) {
                throw new BadFileException(file, number, "a cave is 4 to 100 rooms a side, and this map has more rows");
            }
        }
        return lines;
    }

    /** Returns the index of the first row below any title. A first row with a typo is kept, so that it is reported. */
    private static int topOfMap(List<MapRow> drawn) {
        int width = drawn.get(drawn.size() - 1).rooms().length();
        int top = 0;
        while (top < drawn.size() - 1 && !startsTheMap(drawn.get(top), drawn.size() - top, width)) {
            top++;
        }
        return top;
    }

    private static boolean startsTheMap(MapRow row, int rowsLeft, int width) {
        boolean hasEmptyRoom = row.rooms().indexOf('.') >= 0;
        if (rowsLeft == width && (hasEmptyRoom || row.rooms().length() == width)) {
            return true;
        }
        // A title such as "RPG" has only valid symbols, but is not a row.
        boolean isWord = !hasEmptyRoom && width >= Rules.MIN_SIZE && rowsLeft > width;
        return row.firstInvalidSymbol() < 0 && !isWord;
    }

    /**
     * If the map has too few rows, extends it upwards over lines that do not look like a title. Returns its new top.
     */
    private static int topWithUnreadableRows(List<MapRow> drawn, int topOfMap) {
        int width = drawn.get(drawn.size() - 1).rooms().length();
        int top = topOfMap;
        while (top > 0
                && drawn.size() - top < Math.max(width, Rules.MIN_SIZE)
                && !looksLikeTitle(drawn.get(top - 1), width)) {
            top--;
        }
        return top;
    }

    private static boolean looksLikeTitle(MapRow row, int width) {
        return row.rooms().length() != width && (WORD.matcher(row.rooms()).find() || !row.hasValidSymbol());
    }

    /** Returns the lines after the title, including those that have only empty cells. */
    private static List<MapRow> linesAfterTitle(List<MapRow> lines, List<MapRow> drawn, int top) {
        int endOfTitle = top == 0 ? 0 : drawn.get(top - 1).line();
        return lines.stream().filter(line -> line.line() > endOfTitle).toList();
    }

    private static List<MapRow> withoutDelimiters(List<MapRow> lines) {
        return lines.stream()
                .map(line -> new MapRow(line.line(), line.rooms().replace(",", "")))
                .filter(row -> !row.rooms().isEmpty())
                .toList();
    }
}
