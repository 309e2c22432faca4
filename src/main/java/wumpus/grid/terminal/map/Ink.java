package wumpus.grid.terminal.map;

import org.jline.utils.AttributedStyle;

/** The colour and style of a character. The colours can be read on both dark and light backgrounds. */
public enum Ink {
    PLAIN,
    STRONG,
    FAINT,
    PLAYER,
    LIT,
    /** The first of the two groups of rooms in a proof by counting. */
    FIRST_GROUP,
    SECOND_GROUP,
    WUMPUS,
    BATS,
    PIT,
    GOLD,
    DANGER;

    /** Returns the ink of a symbol on the map. An event and its percept share one. */
    public static Ink of(char symbol) {
        return switch (symbol) {
            case '*' -> PLAYER;
            case 'W', 'w', '%', '-' -> WUMPUS;
            case 'B', 'b', '^', '&' -> BATS;
            case 'P', 'p', '~' -> PIT;
            case 'G', '$', '=' -> GOLD;
            case 'x' -> DANGER;
            case 'R', 'r' -> STRONG;
            case '.', '?', '/' -> FAINT;
            default -> PLAIN;
        };
    }

    /** Returns this ink as a style, with or without its colour. */
    AttributedStyle style(boolean coloured) {
        AttributedStyle style = switch (this) {
            case PLAIN -> AttributedStyle.DEFAULT;
            case STRONG -> AttributedStyle.BOLD;
            case FAINT -> AttributedStyle.DEFAULT.foreground(244);
            case PLAYER -> AttributedStyle.BOLD.inverse();
            case LIT -> AttributedStyle.BOLD.inverse().foreground(172);
            case FIRST_GROUP -> AttributedStyle.BOLD.inverse().foreground(37);
            case SECOND_GROUP -> AttributedStyle.BOLD.underline().foreground(162);
            case WUMPUS -> AttributedStyle.BOLD.foreground(34);
            case BATS -> AttributedStyle.BOLD.foreground(134);
            case PIT -> AttributedStyle.BOLD.foreground(32);
            case GOLD -> AttributedStyle.BOLD.foreground(136);
            case DANGER -> AttributedStyle.BOLD.foreground(196);
        };
        return coloured ? style : style.foregroundDefault();
    }
}
