package wumpus.grid.terminal.map;

import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Percept;
import wumpus.grid.terminal.words.Chances;

/**
 * Every sign of the map, for both front ends, the legend and the help. A room shows a sign's words if they fit, and
 * otherwise its glyph. Small letters say that a thing may be there, and capitals that it is.
 */
public enum Sign {
    PLAYER("*", "*", "you", Ink.STRONG, Kind.OTHER, null),
    ROPE("r", "rope", "rope", Ink.STRONG, Kind.OTHER, null),
    STENCH("%", "% stench", "stench", Ink.WUMPUS, Kind.WARNING, Percept.STENCH),
    OLD_STENCH("?", "old stench", "stench before a miss", Ink.WUMPUS, Kind.OTHER, null),
    WINGS("^", "^ wings", "wings", Ink.BATS, Kind.WARNING, Percept.WINGS),
    BREEZE("~", "~ breeze", "breeze", Ink.PIT, Kind.WARNING, Percept.BREEZE),
    GLIMMER("$", "$ glimmer", "glimmer", Ink.GOLD, Kind.WARNING, Percept.GLIMMER),
    MAYBE_PIT("p", "pit?", "maybe a pit", Ink.PIT, Kind.MAYBE, Percept.BREEZE),
    MAYBE_BATS("b", "bats?", "maybe bats", Ink.BATS, Kind.MAYBE, Percept.WINGS),
    MAYBE_WUMPUS("w", "wumpus?", "maybe the Wumpus", Ink.WUMPUS, Kind.MAYBE, Percept.STENCH),
    PIT("P", "PIT", "pit", Ink.PIT, Kind.THING, Percept.BREEZE),
    BATS("B", "BATS", "bats", Ink.BATS, Kind.THING, Percept.WINGS),
    WUMPUS("W", "WUMPUS", "Wumpus", Ink.WUMPUS, Kind.THING, Percept.STENCH),
    GOLD("G", "GOLD", "gold", Ink.GOLD, Kind.THING, Percept.GLIMMER),
    TAKEN_GOLD("G", "gold taken", "gold taken", Ink.GOLD, Kind.OTHER, null),
    SAFE("ok", "safe", "safe", Ink.SAFE, Kind.OTHER, null),
    DEAD_WUMPUS("w", "dead wumpus", "dead Wumpus", Ink.WUMPUS, Kind.OTHER, null),
    MAYBE_DEAD_WUMPUS("w", "dead wumpus?", "maybe the dead Wumpus", Ink.WUMPUS, Kind.OTHER, null),
    MARK("abc", "abc", "your mark", Ink.MARK, Kind.OTHER, null),
    MORE("+", "+", "more may be there", Ink.PLAIN, Kind.OTHER, null);

    /** What a sign says about the thing that causes its percept. */
    public enum Kind {
        /** It is in a neighbouring room. */
        WARNING,
        MAYBE,
        /** It is here. */
        THING,
        OTHER
    }

    private final String glyph;
    private final String words;
    private final String meaning;
    private final Ink ink;
    private final Kind kind;
    private final @Nullable Percept percept;

    Sign(String glyph, String words, String meaning, Ink ink, Kind kind, @Nullable Percept percept) {
        this.glyph = glyph;
        this.words = words;
        this.meaning = meaning;
        this.ink = ink;
        this.kind = kind;
        this.percept = percept;
    }

    public static Sign of(Kind kind, Percept percept) {
        for (Sign sign : values()) {
            if (sign.kind == kind && sign.percept == percept) {
                return sign;
            }
        }
        throw new IllegalArgumentException("no " + kind + " sign for " + percept);
    }

    public static Sign of(Mark mark) {
        return switch (mark) {
            case PIT -> PIT;
            case BATS -> BATS;
            case WUMPUS -> WUMPUS;
            case SAFE -> SAFE;
            case ROPE -> ROPE;
        };
    }

    /** Explains some signs in one line, as in "* you  r rope". */
    public static String legend(Collection<Sign> signs) {
        return signs.stream().map(sign -> sign.glyph + " " + sign.meaning).collect(Collectors.joining("  "));
    }

    public String glyph() {
        return glyph;
    }

    public String words() {
        return words;
    }

    public String meaning() {
        return meaning;
    }

    /** Returns its text in the legend. In full, a warning also says what is near, as in "breeze: pit near". */
    public String inLegend(boolean inFull) {
        if (inFull && kind == Kind.WARNING && percept != null) {
            return meaning + ": " + Chances.source(percept) + " near";
        }
        return !inFull && kind == Kind.MAYBE ? words : meaning;
    }

    public Ink ink() {
        return ink;
    }
}
