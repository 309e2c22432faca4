package wumpus.grid.terminal.map;

import java.util.Locale;

/**
 * One thing that a room says, in words or as a glyph.
 *
 * @param percent for the odds, the chance of the thing, and otherwise 0
 */
record Label(Sign sign, Ink ink, int percent) {
    /** The ways to write a label, the longest first. */
    enum Form {
        WORDS,
        /** The words, with "Wumpus" cut to four letters. */
        SHORT_WORDS,
        GLYPH
    }

    Label(Sign sign) {
        this(sign, sign.ink(), 0);
    }

    String text(Form form) {
        if (form == Form.GLYPH) {
            return percent == 0 ? sign.glyph() : sign.glyph() + percent;
        }
        String words = percent == 0 ? sign.words() : sign.words().toLowerCase(Locale.ROOT) + " " + percent + "%";
        return form == Form.WORDS ? words : words.replace("wumpus", "wump").replace("WUMPUS", "WUMP");
    }
}
