package wumpus.bsd.engine;

/** Something that a command brought about, short of the game's end. */
sealed interface Happening {
    /** The happenings that need no numbers to tell. */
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
