package wumpus.grid.odds;

/**
 * The bits that say what a room may hold and which clues it could explain. Rooms with the same signature are
 * interchangeable, which is what makes exact counting cheap.
 *
 * <p>An <em>epoch</em> is a stretch of the game in which the Wumpus cannot have moved. Each miss starts a new one.
 */
final class Signature {
    static final int PIT = 1;
    static final int BATS = 1 << 1;
    static final int GOLD = 1 << 2;

    /** One bit for each breeze. Two pits have eight neighbours at most. */
    static final int BREEZES = 0xff << 6;

    /** One bit for each flapping, and one for each room known to hold bats. */
    static final int FLAPPINGS = 0x3ff << 14;

    private Signature() {}

    /** Returns the bit that lets the Wumpus be in a room in an epoch, from 0 to 2. */
    static int wumpus(int epoch) {
        return 1 << (3 + epoch);
    }

    /** Returns the bits of every epoch up to and including one. */
    static int wumpusUpTo(int epoch) {
        return wumpus(epoch + 1) - wumpus(0);
    }

    /** Returns the lowest bit of a field that is not yet in use. */
    static int unused(int field, int used) {
        return Integer.lowestOneBit(field & ~used);
    }

    /** Drops the clues that a room cannot explain after all, so that equal rooms have equal signatures. */
    static int tidy(int signature) {
        int pointless = ((signature & PIT) == 0 ? BREEZES : 0) | ((signature & BATS) == 0 ? FLAPPINGS : 0);
        return signature & ~pointless;
    }
}
