package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import wumpus.chance.Dice;

/** Fills in the unseen tunnels of a cave at random, in about the way that {@code wump} digs them. */
final class CaveSampler {
    /** The percentage of tunnels outside the ring that are two-way. It is under 50, as the other room may be full. */
    private static final int TWO_WAY_PERCENT = 43;

    /** How many times to guess the tunnels near the stenches. The last guess is used even if it does not fit. */
    private static final int MOST_GUESSES = 150;

    private final Dice dice;
    private final int rooms;
    private final int tunnels;
    private final boolean allTwoWay;
    private final boolean[] seen;
    /** The known exits, for each possible hop of the {@link Ring}. A 0 is an exit that must still be guessed. */
    private final List<int[]> outlines = new ArrayList<>();

    private final List<Stenches> stenches;

    /** The unseen rooms next to a stench. Their tunnels decide whether the stenches can be explained. */
    private final int[] nearStench;

    /** For each room in {@code nearStench}, the seen rooms that lead to it. */
    private final int[][] entrances;

    /** Prepares to sample the caves that fit the known tunnels, and to prefer those that fit some stenches. */
    CaveSampler(KnownTunnels known, List<Stenches> stenches, Dice dice) {
        this.dice = dice;
        this.stenches = stenches;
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
        nearStench = stenches.stream()
                .flatMap(part -> part.rooms().stream())
                .flatMap(room -> known.from(room).stream())
                .filter(room -> !seen[room])
                .mapToInt(room -> room)
                .distinct()
                .toArray();
        entrances = Arrays.stream(nearStench)
                .mapToObj(near -> IntStream.rangeClosed(1, rooms)
                        .filter(room -> seen[room] && known.from(room).contains(near))
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Returns a new guess. */
    CaveSample sample() {
        int[] exits = nearStench.length == 0 ? dice.pick(outlines).clone() : digNearStenches();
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
            digRemainingExits(exits, room);
        }
        return new CaveSample(exits, tunnels);
    }

    /** Guesses the tunnels near the stenches until they fit. That is much faster than guessing whole caves. */
    private int[] digNearStenches() {
        int[] outline = dice.pick(outlines);
        int[] exits = outline.clone();
        int guesses = 0;
        do {
            for (int i = 0; i < nearStench.length; i++) {
                System.arraycopy(outline, nearStench[i] * tunnels, exits, nearStench[i] * tunnels, tunnels);
                guessExits(exits, nearStench[i], entrances[i]);
            }
        } while (++guesses < MOST_GUESSES && !fitsStenches(exits));
        for (int room : nearStench) {
            for (int i = room * tunnels; i < (room + 1) * tunnels; i++) {
                if (outline[i] == 0 && dice.chance(TWO_WAY_PERCENT, 100)) {
                    dig(exits, exits[i], room);
                }
            }
        }
        return exits;
    }

    /** Fills in one room's exits, and changes no other room. */
    private void guessExits(int[] exits, int room, int[] entrances) {
        for (int entrance : entrances) {
            if (dice.chance(TWO_WAY_PERCENT, 100)) {
                dig(exits, room, entrance);
            }
        }
        while (hasSpace(exits, room)) {
            int other = 1 + dice.below(rooms);
            // If this tunnel were two-way, we would have seen it from the other room.
            if (!(seen[other] && dice.chance(TWO_WAY_PERCENT, 100))) {
                dig(exits, room, other);
            }
        }
    }

    private boolean fitsStenches(int[] exits) {
        for (Stenches part : stenches) {
            if (!part.fit(exits, tunnels)) {
                return false;
            }
        }
        return true;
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

    /** Adds two-way tunnels from a room to others that have space. It gives up after a limited number of tries. */
    private void pairUp(int[] exits, int room) {
        for (int tries = 0; tries < 2 * rooms && hasSpace(exits, room); tries++) {
            int other = 1 + dice.below(rooms);
            if (other != room && hasSpace(exits, other) && dig(exits, room, other)) {
                dig(exits, other, room);
            }
        }
    }

    private void digRemainingExits(int[] exits, int room) {
        while (hasSpace(exits, room)) {
            int other = 1 + dice.below(rooms);
            // wump digs in ascending order, so only a higher room can still have space for a tunnel back.
            boolean linksBack = other > room && dice.chance(seen[other] ? TWO_WAY_PERCENT : 50, 100);
            // Skip a two-way tunnel to a seen room, as we would have seen it from there.
            if (!(linksBack && seen[other]) && dig(exits, room, other) && linksBack) {
                dig(exits, other, room);
            }
        }
    }

    private boolean hasSpace(int[] exits, int room) {
        return exits[(room + 1) * tunnels - 1] == 0;
    }

    /** Adds an exit, unless the room is full or already has it. Returns whether it was added. */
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
