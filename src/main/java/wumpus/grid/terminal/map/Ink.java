package wumpus.grid.terminal.map;

/** The colour of a character: one of the terminal's 256 for light {@link Paper}, and one for dark. */
public enum Ink {
    PLAIN(16, 252),
    STRONG(16, 231),
    /** It is faint, so that the rooms stand out. */
    WALL(16, 236),
    WUMPUS(124, 210),
    BATS(90, 219),
    PIT(25, 117),
    GOLD(58, 220),
    SAFE(22, 120),
    /** What the player has marked, and what follows from that. It may be wrong, so it is underlined too. */
    MARK(16, 231);

    final int onLight;
    final int onDark;

    Ink(int onLight, int onDark) {
        this.onLight = onLight;
        this.onDark = onDark;
    }
}
