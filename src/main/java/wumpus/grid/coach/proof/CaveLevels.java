package wumpus.grid.coach.proof;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Level;

/**
 * Finds how hard a cave is, from easy to expert, by playing it with proven moves only. It enters every safe room before it
 * shoots.
 */
public final class CaveLevels {
    public static final int EXPERT_LEAPS = 3;

    private CaveLevels() {}

    /** Tells whether a cave has a level. An expert cave is also medium or hard. */
    public static boolean hasLevel(Layout layout, Level level) {
        return switch (level) {
            case EASY -> wins(layout, Rule.SILENCE);
            case MEDIUM -> !wins(layout, Rule.SILENCE) && wins(layout, Rule.COUNTING);
            // Trying silence first changes no answer. It is quicker, and rules out most caves.
            case HARD ->
                !wins(layout, Rule.SILENCE) && !wins(layout, Rule.COUNTING) && wins(layout, Rule.ONE_THING_A_ROOM);
            case EXPERT -> Leaps.in(layout).count() >= EXPERT_LEAPS && wins(layout, Rule.ONE_THING_A_ROOM);
        };
    }

    /** Returns a cave's levels. It has none if it needs a guess or {@link Rule#CASES}. */
    public static List<Level> levels(Layout layout) {
        return Stream.of(Level.values())
                .filter(level -> layout.size() <= level.maxSize() && hasLevel(layout, level))
                .toList();
    }

    private static boolean wins(Layout layout, Rule hardest) {
        Survey survey = new Survey(layout);
        Optional<Survey.Shot> shot = survey.sureShot(enterAllThatIsSafe(survey, hardest));
        if (shot.isEmpty()) {
            return false;
        }
        survey.facts().shoot(shot.get().from(), shot.get().direction(), true);
        enterAllThatIsSafe(survey, hardest);
        return survey.facts().hasGold();
    }

    /** Returns what is known once every safe room has been entered. */
    private static Deduction enterAllThatIsSafe(Survey survey, Rule hardest) {
        Deduction known;
        do {
            known = new Deduction(survey.facts(), hardest, List.of());
        } while (survey.enterAllBut(known.unsafe()));
        return known;
    }
}
