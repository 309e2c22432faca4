package wumpus.grid.terminal.words;

import java.util.List;
import wumpus.grid.player.Level;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/** The rules in a few sentences, for both kinds of help. Puzzles hold only for the usual {@link Rules}. */
public final class RulesText {
    public static final String GOAL = "Kill the Wumpus, take the gold, and return to the rope.";

    public static final String SENSES = "You sense what is in the four rooms next to yours, but not in which one.";

    public static final String ARROWS = "You have " + Text.count(Rules.ARROWS, "arrow") + ". Each flies "
            + Text.count(Rules.ARROW_RANGE, "room") + " in a straight line. After a miss the Wumpus moves "
            + Text.count(Rules.FLEES_TIMES, "time") + " in " + Rules.FLEES_OUT_OF
            + ", even to a room you have seen. Miss with the last arrow and you lose.";

    /** The three rules of proof, and the words that puzzles use. */
    public static final List<String> PUZZLES = List.of(
            "A puzzle never needs a guess. Three rules prove where it is safe:",
            "1. Silence. A room with no warning of a danger has none next to it. The one Wumpus is next to every stench, and the gold to every glimmer.",
            "2. Counting. There are only two pits, and two rooms of bats. If the warnings you have need both, there is none anywhere else.",
            "3. One thing a room. If only one room can explain a clue, the thing is there, and nothing else is.",
            "",
            "A leap is a point where silence gets you no further, and you need rule 2 or 3. The game shows the fewest leaps that you can need. You may make more.",
            "A win is clean at the first try, with no risk, no hint and no odds.",
            "Your streak counts clean wins in a row. Help or a risk in a first try ends it, even if you quit.",
            "A day counts if you win either of its dailies, in a game begun on that date or earlier. Hints and later tries are allowed.");

    private RulesText() {}

    /** Returns the exact sentence that the rules give for a percept. Scripts rely on it. */
    public static String sentence(Percept percept) {
        return switch (percept) {
            case STENCH -> "You smell a terrible stench.";
            case WINGS -> "You hear wings flapping.";
            case BREEZE -> "You feel a breeze.";
            case GLIMMER -> "You see a glimmer nearby.";
        };
    }

    /** Says in a few words what the player has to do at a level. */
    public static String task(Level level) {
        return switch (level) {
            case EASY -> "read the warnings";
            case MEDIUM -> "count pits and bats";
            case HARD -> "combine the clues";
            case EXPERT -> "three leaps or more";
        };
    }

    /** Says what a percept means. */
    public static String meaning(Percept percept) {
        return switch (percept) {
            case STENCH -> "The Wumpus. It eats you.";
            case WINGS -> "Bats, in " + Text.count(Rules.BATS, "room") + ". They drop you in any other room.";
            case BREEZE -> "A pit, one of " + Rules.PITS + ". You fall and die.";
            case GLIMMER -> "The gold. Walk in to pick it up.";
        };
    }
}
