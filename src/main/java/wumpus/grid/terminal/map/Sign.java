package wumpus.grid.terminal.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A sign on the map that is not a warning, in the order of the legend. They differ even without colour. */
public enum Sign {
    PLAYER('*', "you"),
    VISITED('.', "visited"),
    ROPE('r', "rope"),
    OLD_STENCH('?', "old stench"),
    BATS_MET('&', "bats met"),
    SHOT('-', "line of your shot"),
    GOLD_TAKEN('=', "gold was here"),
    AFTER_THE_KILL('/', "entered after the kill"),
    IN_RANGE('x', "an arrow reaches it"),
    /** The player's own mark is a small letter in round brackets. */
    MARK('(', "your mark"),
    MAY_BE_A_PIT('p', "maybe a pit"),
    MAY_BE_BATS('b', "maybe bats"),
    MAY_BE_THE_WUMPUS('w', "maybe the Wumpus"),
    /** It is written "ok". */
    SAFE('o', "safe"),
    WUMPUS('W', "Wumpus"),
    BATS('B', "bats"),
    PIT('P', "pit"),
    GOLD('G', "gold"),
    TRUE_ROPE('R', "rope");

    private final char symbol;
    private final String meaning;

    Sign(char symbol, String meaning) {
        this.symbol = symbol;
        this.meaning = meaning;
    }

    public char symbol() {
        return symbol;
    }

    /** Returns its entry in a legend, such as "* you". */
    public String explained() {
        return (this == MARK ? "( )" : this == SAFE ? "ok" : String.valueOf(symbol)) + " " + meaning;
    }

    /** Explains some signs in one line. */
    public static String legend(List<Sign> signs) {
        return signs.stream().map(Sign::explained).collect(Collectors.joining("  "));
    }

    /** Lists the signs among the characters that a map shows. */
    public static List<Sign> among(String drawn) {
        List<Sign> signs = new ArrayList<>();
        for (Sign sign : values()) {
            int at = drawn.indexOf(sign.symbol);
            // The letter of a mark is not a sign of its own.
            while (at > 0 && drawn.charAt(at - 1) == MARK.symbol) {
                at = drawn.indexOf(sign.symbol, at + 1);
            }
            if (at >= 0) {
                signs.add(sign);
            }
        }
        return signs;
    }
}
