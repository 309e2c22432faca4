package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Rules;

/**
 * Counts every cave that fits the evidence. It works on classes of rooms, which is much faster than room by room.
 *
 * <p>It picks classes for the two pits, the two rooms of bats and the gold. Each pick multiplies the number of caves by
 * the rooms still free in its class. Then it places the Wumpus in the rooms that are left, and follows it through each
 * miss. A cave's <em>weight</em> is how likely the Wumpus was to move as it did in that cave. Only positive numbers are
 * added and multiplied, so an impossible case comes out as exactly zero.
 */
final class CaveCounter {
    private static final double FLEES = Rules.FLEES_TIMES / (double) Rules.FLEES_OUT_OF;

    /** Two classes, perhaps the same one, for the two rooms of one kind. */
    record Pair(int first, int second) {}

    /**
     * One choice of classes for the things that never move, and the total weight of the caves that have it.
     *
     * @param gold a class, or -1 once it is taken
     * @param wumpusWeights for each class, the weight of the Wumpus being in any one of its free rooms now
     */
    record Combination(Pair pits, Pair bats, int gold, List<Double> wumpusWeights, double weight) {}

    private final RoomClasses classes;
    private final int clues;
    private final List<Integer> fleeRooms;
    private final boolean goldTaken;
    private final int[] free;
    /** For the current combination: the weight of the Wumpus being in any one free room of each class. */
    private final double[] wumpusWeights;

    private final double[] pits;
    private final double[] bats;
    private final double[] gold;
    private final double[] wumpus;
    /** Collects the combinations, but only for {@link #combinations}. */
    private @Nullable List<Combination> collected;

    /** Prepares one count. {@code fleeRooms} has, for each miss, the number of rooms that the Wumpus could flee to. */
    CaveCounter(RoomClasses classes, int clues, List<Integer> fleeRooms, boolean goldTaken) {
        this.classes = classes;
        this.clues = clues;
        this.fleeRooms = fleeRooms;
        this.goldTaken = goldTaken;
        free = classes.sizes();
        wumpusWeights = new double[free.length];
        pits = new double[free.length];
        bats = new double[free.length];
        gold = new double[free.length];
        wumpus = new double[free.length];
    }

    /**
     * Returns the weight of all caves that fit. Call only one of this, {@link #odds} and {@link #combinations}, once.
     */
    double total() {
        List<Pair> batPairs = pairs(Signature.BATS, clues & Signature.BAT_CLUES);
        double total = 0;
        for (Pair pair : pairs(Signature.PIT, clues & Signature.PIT_CLUES)) {
            double caves = placeBats(pair, batPairs, take(pair));
            putBack(pair, pits, caves);
            total += caves;
        }
        return total;
    }

    /** Returns the odds for one room of each class. */
    Odds[] odds(boolean wumpusAlive) {
        double total = total();
        if (total == 0) {
            throw new NoOddsException("no cave fits what has been sensed");
        }
        Odds[] odds = new Odds[free.length];
        for (int c = 0; c < free.length; c++) {
            double all = total * free[c];
            odds[c] = new Odds(pits[c] / all, bats[c] / all, wumpusAlive ? wumpus[c] / all : 0, gold[c] / all);
        }
        return odds;
    }

    /** Returns every combination that some cave has. */
    List<Combination> combinations() {
        List<Combination> all = new ArrayList<>();
        collected = all;
        total();
        return all;
    }

    private double collect(Pair pitPair, Pair batPair, int goldClass, double caves) {
        if (collected != null && caves > 0) {
            collected.add(new Combination(
                    pitPair,
                    batPair,
                    goldClass,
                    Arrays.stream(wumpusWeights).boxed().toList(),
                    caves));
        }
        return caves;
    }

    /** Lists the pairs of classes that may hold {@code kind} and that together explain all its clues. */
    private List<Pair> pairs(int kind, int toExplain) {
        List<Pair> pairs = new ArrayList<>();
        for (int first = 0; first < free.length; first++) {
            for (int second = first; second < free.length; second++) {
                int one = classes.signature(first);
                int other = classes.signature(second);
                if ((one & other & kind) != 0 && ((one | other) & toExplain) == toExplain) {
                    pairs.add(new Pair(first, second));
                }
            }
        }
        return pairs;
    }

    // Each place method is given the number of ways to make the picks so far, and returns the weight of all caves
    // that go on from them.

    private double placeBats(Pair pitPair, List<Pair> batPairs, double ways) {
        double total = 0;
        for (Pair pair : batPairs) {
            double caves = placeGold(pitPair, pair, ways * take(pair));
            putBack(pair, bats, caves);
            total += caves;
        }
        return total;
    }

    private double placeGold(Pair pitPair, Pair batPair, double ways) {
        if (ways == 0) {
            return 0;
        }
        if (goldTaken) {
            return collect(pitPair, batPair, -1, placeWumpus(ways));
        }
        double total = 0;
        for (int c = 0; c < free.length; c++) {
            if ((classes.signature(c) & Signature.GOLD) != 0 && free[c] > 0) {
                double caves = collect(pitPair, batPair, c, placeWumpus(ways * free[c]--));
                free[c]++;
                gold[c] += caves;
                total += caves;
            }
        }
        return total;
    }

    private double placeWumpus(double ways) {
        double total = advance(0, 0, 1);
        for (int misses = 1; misses <= fleeRooms.size(); misses++) {
            // Each room gets a share of the weight of every room but itself, as a fleeing Wumpus always changes room.
            double share = FLEES / fleeRooms.get(misses - 1);
            total = advance(misses, 1 - FLEES - share, share * total);
        }
        for (int c = 0; c < free.length; c++) {
            wumpus[c] += ways * free[c] * wumpusWeights[c];
        }
        return ways * total;
    }

    /** Updates the Wumpus's weights to the time after some misses, and returns their sum over the free rooms. */
    private double advance(int misses, double kept, double arriving) {
        double total = 0;
        for (int c = 0; c < free.length; c++) {
            wumpusWeights[c] =
                    (classes.signature(c) & Signature.wumpus(misses)) == 0 ? 0 : kept * wumpusWeights[c] + arriving;
            total += free[c] * wumpusWeights[c];
        }
        return total;
    }

    /** Takes a room from each class of a pair, and returns the ways to do it: zero if a class has run out. */
    private double take(Pair pair) {
        double ways = Math.max(0, free[pair.first()]--);
        ways *= Math.max(0, free[pair.second()]--);
        return pair.first() == pair.second() ? ways / 2 : ways;
    }

    private void putBack(Pair pair, double[] kind, double caves) {
        free[pair.first()]++;
        free[pair.second()]++;
        kind[pair.first()] += caves;
        kind[pair.second()] += caves;
    }
}
