package wumpus.grid.cavefile;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wumpus.text.BadFileException;

/** Reads a map drawn in {@code +---+} boxes of any size, as the game prints it. Text around the boxes is ignored. */
final class BoxedMap {
    private static final Pattern WALL = Pattern.compile("\\+(?:[-=]++\\+){2,}+");
    /** What the game writes in a box besides its event: notes on percepts, and the dot of a visited room. */
    private static final Pattern NOTES = Pattern.compile("[%^~$?.]|STENCH|WINGS|BREEZE|GLIMMER");

    /** The word that a large box has for a thing. The first letter is the thing's symbol. */
    private static final Pattern THINGS = Pattern.compile("(?=(.))(?:WUMP(?:US)?|PIT|BATS|GOLD|ROPE)");

    private BoxedMap() {}

    /** Tells whether any line is a {@code +---+} wall. Spaces must already have been removed. */
    static boolean isIn(List<MapRow> lines) {
        return lines.stream().anyMatch(line -> boxesAlong(line) > 0);
    }

    /** Returns one row for each row of boxes. The lines must contain a wall. */
    static List<MapRow> rows(String file, List<MapRow> lines) throws BadFileException {
        List<MapRow> drawing =
                lines.stream().dropWhile(line -> boxesAlong(line) == 0).toList();
        int width = boxesAlong(drawing.get(0));
        List<MapRow> rows = new ArrayList<>();
        List<MapRow> band = new ArrayList<>();
        boolean ended = false;
        for (MapRow line : drawing) {
            boolean isWall = boxesAlong(line) > 0;
            if (isWall && ended) {
                throw new BadFileException(file, line.line(), "a second map starts here; keep only the first turn");
            } else if (isWall && !band.isEmpty()) {
                rows.add(merge(file, band, width));
                band.clear();
            } else if (!isWall && !ended && line.rooms().contains("|")) {
                band.add(line);
            } else if (!isWall && !band.isEmpty()) {
                throw new BadFileException(file, line.line(), "expected the | of boxes, or a +---+ wall to close them");
            } else {
                ended |= !isWall;
            }
        }
        if (!band.isEmpty()) {
            rows.add(merge(file, band, width));
        }
        if (rows.isEmpty()) {
            throw new BadFileException(file, drawing.get(0).line(), "there are no boxes below this wall");
        }
        return rows;
    }

    /** Merges the lines between two walls into one row. It gets the number of the last line that has a symbol. */
    private static MapRow merge(String file, List<MapRow> band, int width) throws BadFileException {
        char[] rooms = ".".repeat(width).toCharArray();
        int number = band.get(0).line();
        for (MapRow line : band) {
            String[] parts = line.rooms().split("\\|", -1);
            if (parts.length - 2 != width) {
                throw new BadFileException(
                        file, line.line(), "this line has " + (parts.length - 2) + " boxes, not " + width);
            }
            for (int box = 0; box < width; box++) {
                String content = NOTES.matcher(parts[box + 1]).replaceAll("");
                content = THINGS.matcher(content).replaceAll("$1");
                if (!content.isEmpty()) {
                    CaveMap.checkSymbols(file, List.of(new MapRow(line.line(), content)));
                    // The player may stand at the rope.
                    String all = (rooms[box] + content).replace(".", "").replaceFirst("\\*R|R\\*", "*");
                    if (all.length() > 1) {
                        throw new BadFileException(
                                file, line.line(), "box " + (box + 1) + " holds two things, and a room holds one");
                    }
                    rooms[box] = all.charAt(0);
                    number = line.line();
                }
            }
        }
        return new MapRow(number, new String(rooms));
    }

    private static int boxesAlong(MapRow line) {
        Matcher wall = WALL.matcher(line.rooms());
        return wall.find() ? wall.group().split("\\+", -1).length - 2 : 0;
    }
}
