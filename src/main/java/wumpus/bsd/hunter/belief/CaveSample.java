package wumpus.bsd.hunter.belief;

import java.util.Arrays;
import java.util.function.IntConsumer;

/** One guess at every tunnel of the cave, with the exact weight of the Wumpus being in each room if it is right. */
public final class CaveSample {
    private final int[][] exits;
    private double[] weights;

    /** Starts with the Wumpus equally likely anywhere. The exits are indexed by room, from 1, and are not copied. */
    CaveSample(int[][] exits) {
        this.exits = exits;
        weights = new double[exits.length];
        Arrays.fill(weights, 1, weights.length, 1);
    }

    /** Returns a sample that can change without changing this one. */
    CaveSample copy() {
        CaveSample copy = new CaveSample(exits);
        copy.weights = weights.clone();
        return copy;
    }

    /** Keeps only the rooms within two tunnels of one, or only the others. */
    void sniff(int room, boolean stench) {
        if (stench) {
            double[] all = weights;
            weights = new double[all.length];
            forEachNear(room, near -> weights[near] = all[near]);
        } else {
            forEachNear(room, near -> weights[near] = 0);
        }
        weights[room] = 0;
    }

    /** Takes a share of a room's weight away. */
    void vacate(int room, double share) {
        weights[room] *= 1 - share;
    }

    /** Lets the Wumpus take a random exit with some chance. */
    void stir(double chance) {
        double[] next = new double[weights.length];
        for (int room = 1; room < weights.length; room++) {
            next[room] += weights[room] * (1 - chance);
            double each = weights[room] * chance / exits[room].length;
            for (int exit : exits[room]) {
                next[exit] += each;
            }
        }
        weights = next;
    }

    /** Adds each room's weight to a running total. */
    void addTo(double[] total) {
        for (int room = 1; room < weights.length; room++) {
            total[room] += weights[room];
        }
    }

    /** Adds the weights of the rooms within two tunnels of one, once each: it marks them with a stamp of its own. */
    void addNear(int room, double[] total, int[] stamps, int stamp) {
        forEachNear(room, near -> {
            total[near] += stamps[near] == stamp ? 0 : weights[near];
            stamps[near] = stamp;
        });
    }

    /** Visits the rooms within two tunnels of one, some perhaps more than once. */
    private void forEachNear(int room, IntConsumer visit) {
        for (int first : exits[room]) {
            visit.accept(first);
            for (int second : exits[first]) {
                visit.accept(second);
            }
        }
    }
}
