package wumpus.grid.terminal.screen;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.map.Canvas;
import wumpus.grid.terminal.map.Ink;
import wumpus.grid.terminal.map.Notes;
import wumpus.grid.terminal.map.Sign;
import wumpus.grid.terminal.words.Chances;

/** The key to the map: some signs, and always what the four warnings mean. */
record Legend(List<Sign> signs, int width) {

    private static final int GAP = 2;

    int height() {
        return rows().size();
    }

    void draw(Canvas canvas, int left, int top) {
        int y = top;
        for (List<String> row : rows()) {
            int x = left;
            for (String entry : row) {
                canvas.write(x, y, entry, Ink.FAINT);
                if (entry.charAt(1) == ' ') {
                    canvas.writeSymbols(x, y, entry.substring(0, 1));
                }
                x += entry.length() + GAP;
            }
            y++;
        }
    }

    private List<List<String>> rows() {
        List<String> warnings = new ArrayList<>();
        for (Percept percept : Percept.values()) {
            warnings.add(Notes.symbol(percept) + " " + percept.word() + ": " + Chances.source(percept));
        }
        List<String> others = new ArrayList<>();
        for (Sign sign : signs) {
            others.add(sign.explained());
        }
        List<List<String>> rows = inRows(others);
        rows.add(List.of("Warnings of what is next door:"));
        rows.addAll(inRows(warnings));
        return rows;
    }

    private List<List<String>> inRows(List<String> entries) {
        List<List<String>> rows = new ArrayList<>();
        int free = 0;
        for (String entry : entries) {
            if (entry.length() > free) {
                rows.add(new ArrayList<>());
                free = width;
            }
            rows.get(rows.size() - 1).add(entry);
            free -= entry.length() + GAP;
        }
        return rows;
    }
}
