package wumpus.grid.terminal.words;

import java.util.Locale;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Rules;
import wumpus.text.Text;

/** The rules in a few sentences, for both kinds of help. Their numbers come from {@link Rules}. */
public final class RulesText {
    public static final String GOAL = "Kill the Wumpus, pick up its gold, and get back to the room where you started.";

    public static final String SENSES = "You sense what is in the four rooms next to yours, but not in which one.";

    public static final String ARROWS = "You have " + Text.count(Rules.ARROWS, "arrow") + ". Each flies "
            + Text.count(Rules.ARROW_RANGE, "room") + " in a straight line. After a miss the Wumpus moves "
            + Text.count(Rules.FLEES_TIMES, "time") + " in " + Rules.FLEES_OUT_OF
            + ", even to a room you have seen, and old stench notes turn into ?. Miss with the last arrow and you lose.";

    private RulesText() {}

    /** Names a percept, and says what it means. */
    public static String meaning(Percept percept) {
        return String.format(Locale.ROOT, "%-8s ", percept.word())
                + switch (percept) {
                    case STENCH -> "The Wumpus. It eats you.";
                    case WINGS -> "Bats, in " + Text.count(Rules.BATS, "room") + ". They drop you in any other room.";
                    case BREEZE -> "A pit, one of " + Rules.PITS + ". You fall and die.";
                    case GLIMMER -> "The gold. Walk in to pick it up.";
                };
    }
}
