package wumpus.grid.odds;

/**
 * The bits that say what a room may hold and which clues it could explain. Rooms with the same signature have the same
 * odds, so they can be counted together.
 *
 * <p>The Wumpus may move at each miss, so it has one bit for the start of the game and one more for each miss.
 */
final class Signature {
    static final int PIT = 1;
    static final int BATS = 1 << 1;
    static final int GOLD = 1 << 2;

    /** One bit for each breeze. Two pits have eight neighbours at most. */
    static final int PIT_CLUES = 0xff << 6;

    /** One bit for each room where the player heard wings, and one for each room known to hold bats. */
    static final int BAT_CLUES = 0x3ff << 14;

    private Signature() {}

    /** Returns the bit that says that the Wumpus may be in a room after 0, 1 or 2 misses. */
    static int wumpus(int misses) {
        return 1 << (3 + misses);
    }

    /** Returns all the Wumpus's bits from the start of the game up to this number of misses. */
    static int wumpusUpTo(int misses) {
        return wumpus(misses + 1) - wumpus(0);
    }

    /** Clears the clue bits of a pit or bats that the room cannot hold, so that equal rooms have equal signatures. */
    static int normalize(int signature) {
        int useless = ((signature & PIT) == 0 ? PIT_CLUES : 0) | ((signature & BATS) == 0 ? BAT_CLUES : 0);
        return signature & ~useless;
    }
}
