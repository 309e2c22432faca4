package wumpus.grid.player;

import java.util.Locale;

/** What the player senses of an event in a neighbouring room. Percepts are reported in this order. */
public enum Percept {
    STENCH("You smell a terrible stench."),
    WINGS("You hear wings flapping."),
    BREEZE("You feel a breeze."),
    GLIMMER("You see a glimmer nearby.");

    private final String sentence;

    Percept(String sentence) {
        this.sentence = sentence;
    }

    /** Returns the exact sentence that the rules give for this percept. */
    public String sentence() {
        return sentence;
    }

    /** Returns the name in lower case. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
