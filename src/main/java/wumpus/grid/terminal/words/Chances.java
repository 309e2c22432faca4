package wumpus.grid.terminal.words;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Action;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Puts odds into words. */
public final class Chances {

    private static final List<Percept> HAZARDS = List.of(Percept.BREEZE, Percept.WINGS, Percept.STENCH);

    private Chances() {}

    /** Returns a chance in whole percent, never rounded to 0 or 100 unless it is exactly that. */
    public static int percent(double chance) {
        if (chance == 0 || Odds.isCertain(chance)) {
            return (int) Math.round(100 * chance);
        }
        return (int) Math.max(1, Math.min(99, Math.round(100 * chance)));
    }

    /** Puts a chance of winning into words: "81% to win". It must be present. */
    static String toWin(OptionalDouble chance) {
        return Math.round(100 * chance.orElseThrow()) + "% to win";
    }

    /** Lists a room's dangers, such as "pit 33%, bats 10%". There must be one. */
    public static String dangers(Odds odds) {
        return HAZARDS.stream()
                .filter(hazard -> odds.of(hazard) > 0)
                .map(hazard -> source(hazard) + " " + percent(odds.of(hazard)) + "%")
                .collect(Collectors.joining(", "));
    }

    /** Gives the odds of a gamble taken from a room: its dangers, or for a shot its chance to hit. */
    static String ofGamble(Belief belief, Position from, Action gamble) {
        return gamble.isShot()
                ? percent(belief.hitChance(from, gamble.direction())) + "% to hit"
                : dangers(belief.at(from.step(gamble.direction())));
    }

    /** Returns a room's odds in the format that line mode promises to scripts. */
    public static String line(Position room, Odds odds) {
        return String.format(
                Locale.ROOT,
                "%s: pit %.1f%%, bats %.1f%%, wumpus %.1f%%, gold %.1f%%",
                room,
                100 * odds.pit(),
                100 * odds.bats(),
                100 * odds.wumpus(),
                100 * odds.gold());
    }

    /** Lists the percept of each thing that may be in a room: the likeliest danger first, and the gold last. */
    public static List<Percept> worstFirst(Odds odds) {
        List<Percept> kinds = new ArrayList<>(HAZARDS);
        kinds.sort(Comparator.comparingDouble(hazard -> -odds.of(hazard)));
        kinds.add(Percept.GLIMMER);
        kinds.removeIf(kind -> odds.of(kind) == 0);
        return kinds;
    }

    /** Returns the words for the thing that causes a percept. */
    public static String source(Percept percept) {
        return switch (percept) {
            case STENCH -> "Wumpus";
            case WINGS -> "bats";
            case BREEZE -> "pit";
            case GLIMMER -> "gold";
        };
    }

    /** Returns the words for one source of a percept, as in "holds a pit". */
    static String oneSource(Percept percept) {
        return switch (percept) {
                    case STENCH, GLIMMER -> "the ";
                    case WINGS -> "";
                    case BREEZE -> "a ";
                }
                + source(percept);
    }

    /** Returns a room's candidates in the format that line mode promises to scripts. */
    public static String line(Position room, List<Percept> candidates) {
        List<String> dangers = candidates.stream()
                .map(percept -> source(percept).toLowerCase(Locale.ROOT))
                .toList();
        return room + ": " + (dangers.isEmpty() ? "none" : String.join(", ", dangers));
    }
}
