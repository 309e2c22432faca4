package wumpus.grid.terminal.map;

import java.util.Collection;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Mark;
import wumpus.grid.player.Percept;

/** Every sign of the map, for both front ends, the legend and the help. A small letter may be there, a capital is. */
public enum Sign {
    PLAYER("*", Ink.STRONG, "you", Kind.OTHER, null),
    ROPE("r", Ink.STRONG, "rope", Kind.OTHER, null),
    STENCH("%", Ink.WUMPUS, "stench", Kind.WARNING, Percept.STENCH),
    OLD_STENCH("?", Ink.WUMPUS, "stench before a miss", Kind.OTHER, null),
    WINGS("^", Ink.BATS, "wings", Kind.WARNING, Percept.WINGS),
    BREEZE("~", Ink.PIT, "breeze", Kind.WARNING, Percept.BREEZE),
    GLIMMER("$", Ink.GOLD, "glimmer", Kind.WARNING, Percept.GLIMMER),
    MAYBE_PIT("p", Ink.PIT, "maybe a pit", Kind.MAYBE, Percept.BREEZE),
    MAYBE_BATS("b", Ink.BATS, "maybe bats", Kind.MAYBE, Percept.WINGS),
    MAYBE_WUMPUS("w", Ink.WUMPUS, "maybe the Wumpus", Kind.MAYBE, Percept.STENCH),
    PIT("P", Ink.PIT, "pit", Kind.THING, Percept.BREEZE),
    BATS("B", Ink.BATS, "bats", Kind.THING, Percept.WINGS),
    WUMPUS("W", Ink.WUMPUS, "Wumpus", Kind.THING, Percept.STENCH),
    GOLD("G", Ink.GOLD, "gold", Kind.THING, Percept.GLIMMER),
    SAFE("ok", Ink.SAFE, "safe", Kind.OTHER, null),
    MAYBE_DEAD_WUMPUS("w", Ink.WUMPUS, "maybe the dead Wumpus", Kind.OTHER, null);

    /** What a sign says of the thing that gives off its percept. */
    public enum Kind {
        /** It is next door. */
        WARNING,
        MAYBE,
        /** It is or was here. */
        THING,
        OTHER
    }

    private final String glyph;
    private final Ink ink;
    private final String meaning;
    private final Kind kind;
    private final @Nullable Percept percept;

    Sign(String glyph, Ink ink, String meaning, Kind kind, @Nullable Percept percept) {
        this.glyph = glyph;
        this.ink = ink;
        this.meaning = meaning;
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

    public Ink ink() {
        return ink;
    }

    public String meaning() {
        return meaning;
    }
}
