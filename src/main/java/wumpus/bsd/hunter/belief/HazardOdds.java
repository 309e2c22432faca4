package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The odds of one kind of hazard, pits or bats, in every room.
 *
 * <p>We know that some rooms are clear, and we have clues of the form "at least one of these rooms has the hazard". The
 * chance that a set of rooms is all clear depends only on the size of the set. So the inclusion-exclusion principle
 * gives the odds without listing the possible caves. They are exact for up to {@link #MOST_CLUES} clues, and rough if
 * the clues need more hazards than the game announced.
 */
final class HazardOdds {
    /** The sum has a term for every subset of the clues. To keep it fast, only this many of the shortest are used. */
    private static final int MOST_CLUES = 12;

    private static final double ROUNDING = 1e-7;
    private static final double IMPOSSIBLE = 1e-13;

    private final int rooms;
    /** For each size, the chance that a given set of that many rooms is all clear. */
    private final double[] allClear;

    private final BitSet clear = new BitSet();
    private final List<List<Integer>> clues = new ArrayList<>();
    private double @Nullable [] chances;

    /** The game picked a random room for the hazard {@code draws} times. If {@code distinct}, none was picked twice. */
    HazardOdds(int rooms, int draws, boolean distinct) {
        this.rooms = rooms;
        allClear = new double[rooms + 2];
        for (int size = 0; size <= rooms; size++) {
            allClear[size] = 1;
            for (int draw = 0; draw < draws; draw++) {
                int gone = distinct ? draw : 0;
                allClear[size] *= Math.max(0, rooms - size - gone) / (double) (rooms - gone);
            }
        }
    }

    /** Learns that at least one of some rooms holds the hazard, or that none does. */
    void learn(List<Integer> among, boolean present) {
        if (present && !clues.contains(among)) {
            clues.add(among);
            chances = null;
        } else if (!present && !among.stream().allMatch(clear::get)) {
            among.forEach(clear::set);
            chances = null;
        }
    }

    /** Returns the chance that a room holds the hazard. */
    double chance(int room) {
        if (chances == null) {
            chances = solve(usefulClues());
        }
        return chances[room];
    }

    /** Returns the clues without their clear rooms, shortest first. A clue that contains a shorter one is dropped. */
    private List<List<Integer>> usefulClues() {
        List<List<Integer>> useful = new ArrayList<>();
        clues.stream()
                .map(clue -> clue.stream().filter(room -> !clear.get(room)).toList())
                .sorted(Comparator.comparingInt(List::size))
                .forEachOrdered(clue -> {
                    if (!clue.isEmpty()
                            && useful.size() < MOST_CLUES
                            && useful.stream().noneMatch(clue::containsAll)) {
                        useful.add(clue);
                    }
                });
        return useful;
    }

    private double[] solve(List<List<Integer>> useful) {
        Sum sum = new Sum(useful);
        double each = sum.over(0, clear.cardinality(), 1);
        double[] result = new double[rooms + 1];
        for (int room = 1; room <= rooms; room++) {
            double chance = sum.evidence > IMPOSSIBLE
                    ? (each - sum.excluded[room]) / sum.evidence
                    : chanceFromSingleClues(room, useful);
            result[room] = clear.get(room) || chance < ROUNDING ? 0 : Math.min(1, chance);
        }
        return result;
    }

    /** A rough answer for when the clues need more hazards than the banner announced: each clue is used alone. */
    private static double chanceFromSingleClues(int room, List<List<Integer>> useful) {
        return useful.stream()
                .filter(clue -> clue.contains(room))
                .mapToDouble(clue -> 1.0 / clue.size())
                .max()
                .orElse(0);
    }

    /** One inclusion-exclusion sum. Each term picks some of the clues, and assumes that all their rooms are clear. */
    private final class Sum {
        private final List<List<Integer>> useful;
        private final int[] supposedClear = new int[rooms + 1];
        /** For each room, the part of the total that comes from terms which suppose that room clear. */
        private final double[] excluded = new double[rooms + 1];

        private double evidence;

        Sum(List<List<Integer>> useful) {
            this.useful = useful;
        }

        /**
         * Adds the terms for the clues from index {@code next} on, when {@code size} rooms are already assumed clear.
         * Returns the weight that those terms give to a hazard in any one other room.
         */
        double over(int next, int size, int sign) {
            if (next == useful.size()) {
                evidence += sign * allClear[size];
                return sign * (allClear[size] - allClear[size + 1]);
            }
            int grown = size;
            for (int room : useful.get(next)) {
                grown += supposedClear[room]++ == 0 ? 1 : 0;
            }
            double supposing = over(next + 1, grown, -sign);
            for (int room : useful.get(next)) {
                excluded[room] += --supposedClear[room] == 0 ? supposing : 0;
            }
            return supposing + over(next + 1, size, sign);
        }
    }
}
