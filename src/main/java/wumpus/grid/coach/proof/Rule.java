package wumpus.grid.coach.proof;

/** The ways to reason, simplest first. Each may use those before it. */
public enum Rule {
    /**
     * A room that lacks a percept is <em>silent</em>: no neighbour holds its source. Also, there is one Wumpus and one
     * gold, so each is next to all its percepts.
     */
    SILENCE,
    /** There are only two pits, and two rooms of bats. */
    COUNTING,
    /** If only one room can explain a clue, the thing is there, and that room holds nothing else. */
    ONE_THING_A_ROOM,
    /** A few rooms can explain a clue, and each gives the same conclusion. Guess-free puzzles never need this. */
    CASES
}
