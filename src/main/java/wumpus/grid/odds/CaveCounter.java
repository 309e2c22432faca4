package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import wumpus.grid.player.Rules;

/**
 * Counts every cave that fits the evidence, by classes of rooms and not room by room.
 *
 * <p>It picks classes for the two pits, the two rooms of bats and the gold. Each pick multiplies the number of caves by
 * the rooms still free in its class. For each combination it then follows the Wumpus through the epochs, over the rooms
 * that are left. Only sums and products of positive numbers occur, so "impossible" comes out as exactly zero.
 */
final class CaveCounter {
    private static final double FLEES = Rules.FLEES_TIMES / (double) Rules.FLEES_OUT_OF;

    /** Two classes, perhaps the same one, for the two rooms of one kind. */
    record Pair(int first, int second) {}

    /**
     * The classes of the things that never move, and the weight of all the caves with them.
     *
     * @param gold a class, or -1 once it is taken
     * @param lair for each class, the weight of the Wumpus being in any one of its free rooms now
     */
    record Combination(Pair pits, Pair bats, int gold, List<Double> lair, double weight) {}

    private final RoomClasses classes;
    private final int clues;
    private final List<Integer> refuges;
    private final boolean goldTaken;
    private final int[] free;
    /** The weight of the Wumpus being in any one free room of each class, for the combination in hand. */
    private final double[] lair;

    private final double[] pits;
    private final double[] bats;
    private final double[] gold;
    private final double[] wumpus;
    /** Where to list each combination, if anyone has asked. */
    private @Nullable List<Combination> listed;

    /** Prepares one count. {@code refuges} has, for each miss, the number of rooms that the Wumpus could flee to. */
    CaveCounter(RoomClasses classes, int clues, List<Integer> refuges, boolean goldTaken) {
        this.classes = classes;
        this.clues = clues;
        this.refuges = refuges;
        this.goldTaken = goldTaken;
        free = classes.sizes();
        lair = new double[free.length];
        pits = new double[free.length];
        bats = new double[free.length];
        gold = new double[free.length];
        wumpus = new double[free.length];
    }

    /** Returns the weight of all caves that fit. Call only one of these three methods, once. */
    double total() {
        List<Pair> batPairs = pairs(Signature.BATS, clues & Signature.FLAPPINGS);
        double total = 0;
        for (Pair pair : pairs(Signature.PIT, clues & Signature.BREEZES)) {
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
        listed = all;
        total();
        return all;
    }

    private double list(Pair pitPair, Pair batPair, int goldClass, double caves) {
        if (listed != null && caves > 0) {
            listed.add(new Combination(
                    pitPair, batPair, goldClass, Arrays.stream(lair).boxed().toList(), caves));
        }
        return caves;
    }

    /** Lists the pairs of classes that may hold a kind and that explain all its clues between them. */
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
            return list(pitPair, batPair, -1, placeWumpus(ways));
        }
        double total = 0;
        for (int c = 0; c < free.length; c++) {
            if ((classes.signature(c) & Signature.GOLD) != 0 && free[c] > 0) {
                double caves = list(pitPair, batPair, c, placeWumpus(ways * free[c]--));
                free[c]++;
                gold[c] += caves;
                total += caves;
            }
        }
        return total;
    }

    private double placeWumpus(double ways) {
        double total = advance(0, 0, 1);
        for (int epoch = 1; epoch <= refuges.size(); epoch++) {
            // Every room gets a share of the flight from every room, less its own: the Wumpus never flees in place.
            double share = FLEES / refuges.get(epoch - 1);
            total = advance(epoch, 1 - FLEES - share, share * total);
        }
        for (int c = 0; c < free.length; c++) {
            wumpus[c] += ways * free[c] * lair[c];
        }
        return ways * total;
    }

    /** Moves the Wumpus's weights into an epoch, and returns their sum over the free rooms. */
    private double advance(int epoch, double kept, double arriving) {
        double total = 0;
        for (int c = 0; c < free.length; c++) {
            lair[c] = (classes.signature(c) & Signature.wumpus(epoch)) == 0 ? 0 : kept * lair[c] + arriving;
            total += free[c] * lair[c];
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
