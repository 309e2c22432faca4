package wumpus.bsd.engine;

/** Something that happened after a command, other than the end of the game. */
sealed interface Happening {
    /** The happenings whose messages have no room numbers. */
    enum Plain implements Happening {
        BUMPED,
        WOKE_WUMPUS,
        CARRIED,
        CARRIED_AGAIN,
        SURVIVED_PIT,
        BOWSTRING_BROKE,
        ARROW_WAVERED
    }

    /** An arrow found no tunnel from one room to the next on its path, and landed in another. */
    record Astray(int from, int wanted, int landed) implements Happening {}
}
