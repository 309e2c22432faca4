package wumpus.grid.coach.proof;

/** The ways to reason, simplest first. Each may use those before it. */
public enum Rule {
    /** A room without a percept has no source of it next door. The one Wumpus, or gold, is next to all its percepts. */
    SILENCE,
    /** There are only two pits, and two rooms of bats. */
    COUNTING,
    /** A clue with one room left pins its source there, and that room holds nothing else. */
    ONE_THING_A_ROOM,
    /** A clue has a few rooms left, and each leads to the same end. Guess-free puzzles never need this. */
    CASES
}
