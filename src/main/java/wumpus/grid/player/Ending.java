package wumpus.grid.player;

import java.util.Locale;

/** How a game ended. */
public enum Ending {
    WON,
    FELL,
    EATEN,
    OUT_OF_ARROWS;

    /** Returns the name that records and outside agents use: lower case, with hyphens. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
