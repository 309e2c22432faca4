package wumpus.grid.coach;

import java.util.OptionalDouble;

/**
 * A risk that the player took, compared with what the AI would have done.
 *
 * @param winChance for a forced guess, if it was estimated: how often the guess leads to a win
 */
public record Judgement(Risk risk, Grade grade, Hint better, OptionalDouble winChance) {
    /** How the risk compares with the AI's choice. */
    public enum Grade {
        /** The risk was not needed: a safe action would have made progress. */
        NEEDLESS,
        /** It was forced, but clearly worse than the AI's gamble. */
        POOR,
        /** It was forced, and not clearly worse. */
        SOUND,
        /** It was forced, and its chance was not estimated: the cave is too large, or many guesses came after it. */
        UNWEIGHED
    }
}
