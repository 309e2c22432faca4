package wumpus.grid.player;

import java.util.Locale;

/** What the player senses of an event in a neighbouring room. Percepts are reported in this order. */
public enum Percept {
    STENCH,
    WINGS,
    BREEZE,
    GLIMMER;

    /** Returns the name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
