package wumpus.grid.store;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Rules;

/** Reads a cave that someone drew in an editor or a spreadsheet. */
public final class CaveFile {
    private static final int MAX_MEGABYTES = 1;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{Z}\\p{Cf}\"\\x0b\\f\\x1a]");

    private CaveFile() {}

    /** Returns the layout in a file, or says what is wrong with it. */
    public static Layout read(Path file) throws BadFileException {
        return parse(file.toString(), TextFile.decode(TextFile.read(file, MAX_MEGABYTES)));
    }

    /** Returns the layout in a text, or says what is wrong with it under the given file name. */
    public static Layout parse(String file, String text) throws BadFileException {
        List<MapRow> lines = withoutTitle(meaningfulLines(text));
        List<MapRow> drawn = withoutDelimiters(lines);
        if (drawn.isEmpty()) {
            throw new BadFileException(file, 1, "there is no map here; draw rows such as . . W .");
        }
        try {
            return CaveMap.read(file, drawn);
        } catch (BadFileException asDrawn) {
            // An empty cell was padding in that reading. In a spreadsheet it may be an empty room.
            Optional<List<MapRow>> cells = Spreadsheet.rows(lines);
            if (cells.isEmpty()) {
                throw asDrawn;
            }
            return CaveMap.read(file, cells.get());
        }
    }

    /** Drops comments and blank lines, and leaves capitals with one kind of delimiter and no spaces or quotes. */
    private static List<MapRow> meaningfulLines(String text) {
        List<MapRow> lines = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            String plain = INVISIBLE
                    .matcher(Normalizer.normalize(line, Normalizer.Form.NFKC))
                    .replaceAll("")
                    .replace(';', ',')
                    .replace('\t', ',')
                    .toUpperCase(Locale.ROOT);
            if (!plain.isEmpty() && !plain.replace(",", "").startsWith("#")) {
                lines.add(new MapRow(number, plain.replaceFirst(",?#.*", "")));
            }
        }
        return lines;
    }

    /** Drops the lines above the map, but keeps a first row that has a typo, so that it is reported. */
    private static List<MapRow> withoutTitle(List<MapRow> lines) {
        List<MapRow> drawn = withoutDelimiters(lines);
        if (drawn.isEmpty()) {
            return lines;
        }
        int width = drawn.get(drawn.size() - 1).rooms().length();
        int titleEnd = 0;
        for (int i = 0; i < drawn.size() - 1; i++) {
            if (startsTheMap(drawn.get(i), drawn.size() - i, width)) {
                break;
            }
            titleEnd = drawn.get(i).line();
        }
        int lastOfTitle = titleEnd;
        return lines.stream().filter(line -> line.line() > lastOfTitle).toList();
    }

    private static boolean startsTheMap(MapRow row, int rowsLeft, int width) {
        boolean hasEmptyRoom = row.rooms().indexOf('.') >= 0;
        if (rowsLeft == width && (hasEmptyRoom || row.rooms().length() == width)) {
            return true;
        }
        // A title such as "RPG" is made of the letters of rooms.
        boolean isWord = !hasEmptyRoom && width >= Rules.MIN_SIZE && rowsLeft > width;
        return row.firstStranger() < 0 && !isWord;
    }

    private static List<MapRow> withoutDelimiters(List<MapRow> lines) {
        return lines.stream()
                .map(line -> new MapRow(line.line(), line.rooms().replace(",", "")))
                .filter(row -> !row.rooms().isEmpty())
                .toList();
    }
}
