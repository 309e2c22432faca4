package wumpus.bsd.hunter.belief;

import java.util.List;
import wumpus.chance.Dice;

/** Fills in the unseen tunnels of a cave at random, in about the way that {@code wump} digs them. */
final class CaveSampler {
    /** How often a tunnel off the ring has one leading back, in percent: half the time, if the far room has space. */
    private static final int TWO_WAY_PERCENT = 40;

    private final KnownTunnels known;
    private final Dice dice;
    private final int rooms;
    private final int tunnels;
    private final int[][] seen;

    /** Prepares to sample the caves that fit what is known now. */
    CaveSampler(KnownTunnels known, Dice dice) {
        this.known = known;
        this.dice = dice;
        rooms = known.banner().rooms();
        tunnels = known.banner().tunnels();
        seen = new int[rooms + 1][0];
        for (int room = 1; room <= rooms; room++) {
            if (known.isSeen(room)) {
                seen[room] =
                        known.from(room).stream().mapToInt(Integer::intValue).toArray();
            }
        }
    }

    /** Returns a new guess. */
    CaveSample sample() {
        List<Integer> hops = known.ring().hops();
        int hop = hops.isEmpty() ? 0 : dice.pick(hops);
        // A 0 is an exit not yet dug. They fill from the front.
        int[][] exits = seen.clone();
        for (int room = 1; room <= rooms; room++) {
            if (seen[room].length == 0) {
                exits[room] = new int[tunnels];
                if (hop > 0) {
                    exits[room][0] = Ring.along(room, hop, rooms);
                    exits[room][1] = Ring.along(room, -hop, rooms);
                }
            }
        }
        for (int room = 1; room <= rooms; room++) {
            for (int exit : seen[room]) {
                if (isUnfinished(exits[exit]) && dice.chance(TWO_WAY_PERCENT, 100)) {
                    dig(exits[exit], room);
                }
            }
        }
        for (int room = 1; room <= rooms; room++) {
            finish(exits, room);
        }
        return new CaveSample(exits);
    }

    private void finish(int[][] exits, int room) {
        while (isUnfinished(exits[room])) {
            int other = 1 + dice.below(rooms);
            // wump digs in ascending order, so only a higher room can still have space for a tunnel back.
            boolean linksBack = other > room && dice.chance(seen[other].length > 0 ? TWO_WAY_PERCENT : 50, 100);
            // A seen room would have shown that tunnel.
            if (!(linksBack && seen[other].length > 0) && dig(exits[room], other) && linksBack) {
                dig(exits[other], room);
            }
        }
    }

    private static boolean isUnfinished(int[] exits) {
        return exits[exits.length - 1] == 0;
    }

    /** Adds an exit to a room that has space for it and lacks it, and tells whether it did. */
    private static boolean dig(int[] exits, int target) {
        for (int i = 0; i < exits.length && exits[i] != target; i++) {
            if (exits[i] == 0) {
                exits[i] = target;
                return true;
            }
        }
        return false;
    }
}
