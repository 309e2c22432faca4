package wumpus.grid.coach;

import java.util.OptionalDouble;

/**
 * A risk that she took, beside what the AI would have done.
 *
 * @param winChance for a forced guess that was weighed: how often it leads to a win
 */
public record Judgement(Finding risk, Grade grade, Hint better, OptionalDouble winChance) {
    /** How it compares. */
    public enum Grade {
        /** Something safe would have made progress. */
        NEEDLESS,
        /** It was forced, but clearly worse than the AI's gamble. */
        POOR,
        /** It was forced, and not clearly worse. */
        SOUND,
        /** It was forced, and was not weighed. */
        UNWEIGHED
    }
}
