package wumpus.grid.coach.proof;

import java.util.List;
import wumpus.grid.cave.Layout;

/**
 * Counts how often a cave needs harder reasoning. The player enters every room that {@link Rule#SILENCE} proves safe.
 * When no such room is left, the player makes a <em>leap</em>: uses the other two rules as well, and enters every room
 * that they prove safe.
 *
 * <p>No order of play needs fewer leaps, as the count favours the player in two ways. What a leap has ruled out stays
 * ruled out. And once a shot is sure to hit, the player walks as if the Wumpus were dead, but still smells it.
 *
 * @param count the leaps that were made
 * @param win whether they led to the gold and a sure shot. If not, the cave needs a guess.
 */
public record Leaps(int count, boolean win) {
    public static Leaps in(Layout layout) {
        return new Counter(new Survey(layout)).count();
    }

    /** Counts the leaps that a player who knows some facts still needs. The layout says where everything is now. */
    static Leaps stillIn(Layout layout, Facts known) {
        return new Counter(new Survey(layout, known.copy())).count();
    }

    private static final class Counter {
        private final Survey survey;
        private final Facts facts;
        private boolean hasSureShot;

        Counter(Survey survey) {
            this.survey = survey;
            facts = survey.facts();
            hasSureShot = !facts.isWumpusAlive();
        }

        Leaps count() {
            followSilence();
            int leaps = 0;
            while (!hasSureShot || !facts.hasGold()) {
                facts.remember(new Deduction(facts, Rule.ONE_THING_A_ROOM, List.of()));
                if (!followSilence()) {
                    return new Leaps(leaps, false);
                }
                leaps++;
            }
            return new Leaps(leaps, true);
        }

        /** Goes as far as the facts allow with no deduction. Tells whether that found a new room or the shot. */
        private boolean followSilence() {
            boolean progress = false;
            while (survey.enterAllBut(facts.mayHoldAny(hasSureShot ? Thing.PAIRS : facts.dangers())) || findsShot()) {
                progress = true;
            }
            return progress;
        }

        private boolean findsShot() {
            if (hasSureShot) {
                return false;
            }
            hasSureShot = survey.sureShot(new Deduction(facts, Rule.SILENCE, List.of()))
                    .isPresent();
            return hasSureShot;
        }
    }
}
