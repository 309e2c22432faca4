package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The stenches smelled between two moves of the Wumpus. Its room must be within two tunnels of them all. In a large
 * cave few guesses at the tunnels have such a room, so this is a quick way to reject a guess.
 *
 * @param rooms where the Wumpus was smelled
 * @param empty the rooms where it certainly was not at that time
 */
record Stenches(List<Integer> rooms, BitSet empty) {
    /** Splits the clues at each move of the Wumpus, and keeps the parts that have a stench. */
    static List<Stenches> among(List<Clue> clues, KnownTunnels known) {
        List<Stenches> parts = new ArrayList<>();
        Stenches part = new Stenches(new ArrayList<>(), new BitSet());
        parts.add(part);
        for (Clue clue : clues) {
            if (clue instanceof Clue.Sniff sniff) {
                part.add(sniff, known);
            } else if (clue instanceof Clue.NotFound notFound) {
                part.empty.set(notFound.room());
            } else {
                part = new Stenches(new ArrayList<>(), new BitSet());
                parts.add(part);
            }
        }
        parts.removeIf(each -> each.rooms.isEmpty());
        return parts;
    }

    /** Tells whether some room could be the Wumpus's. The exits are laid out as in a {@link CaveSample}. */
    boolean fit(int[] exits, int tunnels) {
        for (int i = 0; i < tunnels; i++) {
            int next = exits[rooms.get(0) * tunnels + i];
            for (int j = 0; j < tunnels; j++) {
                if (couldHoldWumpus(exits[next * tunnels + j], exits, tunnels)) {
                    return true;
                }
            }
            if (couldHoldWumpus(next, exits, tunnels)) {
                return true;
            }
        }
        return false;
    }

    private void add(Clue.Sniff sniff, KnownTunnels known) {
        empty.set(sniff.room());
        if (sniff.stench()) {
            rooms.add(sniff.room());
            return;
        }
        for (int next : known.from(sniff.room())) {
            empty.set(next);
            known.from(next).forEach(empty::set);
        }
    }

    private boolean couldHoldWumpus(int room, int[] exits, int tunnels) {
        boolean possible = !empty.get(room);
        for (int i = 1; possible && i < rooms.size(); i++) {
            possible = isWithinTwo(rooms.get(i), room, exits, tunnels);
        }
        return possible;
    }

    private static boolean isWithinTwo(int from, int to, int[] exits, int tunnels) {
        for (int i = 0; i < tunnels; i++) {
            int next = exits[from * tunnels + i];
            for (int j = 0; j < tunnels; j++) {
                if (next == to || exits[next * tunnels + j] == to) {
                    return true;
                }
            }
        }
        return false;
    }
}
