package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import wumpus.chance.Dice;

/** Fills in the unseen tunnels of a cave at random, in about the way that {@code wump} digs them. */
final class CaveSampler {
    /** How often a tunnel off the ring has one leading back, in percent: half the time, if the far room has space. */
    private static final int TWO_WAY_PERCENT = 43;

    private final Dice dice;
    private final int rooms;
    private final int tunnels;
    private final boolean allTwoWay;
    private final boolean[] seen;
    /** The exits that are known, for each hop that the ring may have. A 0 is an exit not yet dug. */
    private final List<int[]> outlines = new ArrayList<>();

    /** Prepares to sample the caves that fit what is known now. */
    CaveSampler(KnownTunnels known, Dice dice) {
        this.dice = dice;
        rooms = known.banner().rooms();
        tunnels = known.banner().tunnels();
        allTwoWay = known.areAllTwoWay();
        seen = new boolean[rooms + 1];
        for (int room = 1; room <= rooms; room++) {
            seen[room] = known.isSeen(room);
        }
        for (int hop : known.ring().hops()) {
            outlines.add(
                    outline(room -> seen[room] ? known.from(room) : known.ring().exits(room, hop)));
        }
        if (outlines.isEmpty()) {
            outlines.add(outline(known::from));
        }
    }

    /** Returns a new guess. */
    CaveSample sample() {
        int[] exits = dice.pick(outlines).clone();
        for (int room = 1; room <= rooms; room++) {
            for (int i = 0; seen[room] && i < tunnels; i++) {
                int exit = exits[room * tunnels + i];
                if (hasSpace(exits, exit) && dice.chance(TWO_WAY_PERCENT, 100)) {
                    dig(exits, exit, room);
                }
            }
        }
        for (int room = 1; room <= rooms; room++) {
            if (allTwoWay) {
                pairUp(exits, room);
            }
            finish(exits, room);
        }
        return new CaveSample(exits, tunnels);
    }

    private int[] outline(IntFunction<List<Integer>> known) {
        int[] exits = new int[(rooms + 1) * tunnels];
        for (int room = 1; room <= rooms; room++) {
            int next = room * tunnels;
            for (int exit : known.apply(room)) {
                exits[next++] = exit;
            }
        }
        return exits;
    }

    /** Joins a room both ways to others with space, as far as a few tries will. */
    private void pairUp(int[] exits, int room) {
        for (int tries = 0; tries < 2 * rooms && hasSpace(exits, room); tries++) {
            int other = 1 + dice.below(rooms);
            if (other != room && hasSpace(exits, other) && dig(exits, room, other)) {
                dig(exits, other, room);
            }
        }
    }

    private void finish(int[] exits, int room) {
        while (hasSpace(exits, room)) {
            int other = 1 + dice.below(rooms);
            // wump digs in ascending order, so only a higher room can still have space for a tunnel back.
            boolean linksBack = other > room && dice.chance(seen[other] ? TWO_WAY_PERCENT : 50, 100);
            // A seen room would have shown that tunnel.
            if (!(linksBack && seen[other]) && dig(exits, room, other) && linksBack) {
                dig(exits, other, room);
            }
        }
    }

    private boolean hasSpace(int[] exits, int room) {
        return exits[(room + 1) * tunnels - 1] == 0;
    }

    /** Adds an exit to a room that has space for it and lacks it, and tells whether it did. */
    private boolean dig(int[] exits, int room, int target) {
        for (int i = room * tunnels; i < (room + 1) * tunnels && exits[i] != target; i++) {
            if (exits[i] == 0) {
                exits[i] = target;
                return true;
            }
        }
        return false;
    }
}
