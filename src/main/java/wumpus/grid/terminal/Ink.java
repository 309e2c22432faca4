package wumpus.grid.terminal;

/** The look of a character. The colours are mid-tones, to read well on dark and light backgrounds alike. */
public enum Ink {
    PLAIN("0", ""),
    STRONG("0;1", ""),
    FAINT("0", ";38;5;244"),
    HER("0;1;7", ""),
    WUMPUS("0;1", ";38;5;34"),
    BATS("0;1", ";38;5;134"),
    PIT("0;1", ";38;5;32"),
    GOLD("0;1", ";38;5;136"),
    DANGER("0;1", ";38;5;196");

    private final String weight;
    private final String colour;

    Ink(String weight, String colour) {
        this.weight = weight;
        this.colour = colour;
    }

    /** Returns the ink of a symbol on the map. An event and its percept share one. */
    public static Ink of(char symbol) {
        return switch (symbol) {
            case '*' -> HER;
            case 'W', '%' -> WUMPUS;
            case 'B', '^' -> BATS;
            case 'P', '~' -> PIT;
            case 'G', '$' -> GOLD;
            case 'x' -> DANGER;
            case 'R' -> STRONG;
            case '.', Notes.STALE_STENCH -> FAINT;
            default -> PLAIN;
        };
    }

    /** Returns the escape sequence that selects this ink, with or without its colour. */
    String escape(boolean coloured) {
        return "\033[" + weight + (coloured ? colour : "") + "m";
    }
}
