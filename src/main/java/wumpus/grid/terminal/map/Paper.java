package wumpus.grid.terminal.map;

import org.jline.utils.AttributedStyle;

/**
 * The background of a character. No text colour is readable on every terminal's background. So a character has either
 * the terminal's own colours, or both its paper and its {@link Ink} from us.
 */
public enum Paper {
    NONE(0, "  "),
    WALL(233, "  "),
    TUNNEL(180, "  "),
    DARK(236, "  "),
    LIT(223, "  "),
    PLAYER(16, "  "),
    GOLD(220, "  "),
    /** A visited room that a text speaks of. */
    LIT_CLUE(159, "()"),
    DARK_CLUE(25, "()"),
    LIT_ANSWER(120, "[]"),
    ANSWER(28, "[]"),
    LIT_DANGER(217, "<>"),
    DANGER(124, "<>");

    private static final int BLACK = 16;
    private static final int WHITE = 231;

    final int colour;

    /** Without colour, a room shows its paper by these characters at its left and right. */
    final String brackets;

    Paper(int colour, String brackets) {
        this.colour = colour;
        this.brackets = brackets;
    }

    /** Returns the light form of this paper, which a visited room gets. */
    Paper lit() {
        return switch (this) {
            case DARK_CLUE, LIT_CLUE -> LIT_CLUE;
            case ANSWER, LIT_ANSWER -> LIT_ANSWER;
            case DANGER, LIT_DANGER -> LIT_DANGER;
            case GOLD -> GOLD;
            case NONE, WALL, TUNNEL, PLAYER, DARK, LIT -> LIT;
        };
    }

    /** Returns the colour of an ink on this paper. On a strong colour, only black or white can be read. */
    int colourOf(Ink ink) {
        return switch (this) {
            case LIT, LIT_CLUE -> ink.onLight;
            case TUNNEL, GOLD, LIT_ANSWER, LIT_DANGER -> BLACK;
            case DARK_CLUE, ANSWER, DANGER -> WHITE;
            case NONE, WALL, DARK, PLAYER -> ink.onDark;
        };
    }

    AttributedStyle style(Ink ink, boolean coloured) {
        AttributedStyle style = ink == Ink.PLAIN || ink == Ink.WALL ? AttributedStyle.DEFAULT : AttributedStyle.BOLD;
        style = ink == Ink.MARK ? style.underline() : style;
        if (coloured && this != NONE) {
            return style.background(colour).foreground(colourOf(ink));
        }
        return this == lit() ? style.inverse() : style;
    }
}
