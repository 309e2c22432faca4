package wumpus.bsd.hunter.belief;

import java.util.Arrays;

/**
 * One guess at all the tunnels of the cave. It has a weight for each room: how likely the Wumpus is to be there and to
 * have given the clues so far, if the guess is right.
 */
public final class CaveSample {
    /**
     * Room r's exits start at index {@code r * tunnels}. A flat array is faster, which matters with so many samples.
     */
    private final int[] exits;

    private final int tunnels;
    private double[] weights;

    /** Starts with the Wumpus equally likely anywhere. The exits are not copied. */
    CaveSample(int[] exits, int tunnels) {
        this(exits, tunnels, new double[exits.length / tunnels]);
        Arrays.fill(weights, 1, weights.length, 1);
    }

    private CaveSample(int[] exits, int tunnels, double[] weights) {
        this.exits = exits;
        this.tunnels = tunnels;
        this.weights = weights;
    }

    /** Returns a sample that can change without changing this one. */
    CaveSample copy() {
        return new CaveSample(exits, tunnels, weights.clone());
    }

    /** With a stench, keeps only the rooms within two tunnels of {@code room}. With none, keeps only the others. */
    void sniff(int room, boolean stench) {
        double[] before = weights;
        weights = stench ? new double[before.length] : before;
        for (int i = room * tunnels; i < (room + 1) * tunnels; i++) {
            int first = exits[i];
            weights[first] = stench ? before[first] : 0;
            for (int j = first * tunnels; j < (first + 1) * tunnels; j++) {
                weights[exits[j]] = stench ? before[exits[j]] : 0;
            }
        }
        weights[room] = 0;
    }

    /** Reduces a room's weight by a fraction, from 0 to 1. */
    void ruleOut(int room, double share) {
        weights[room] *= 1 - share;
    }

    /** Updates the weights for a Wumpus that takes a random exit with the given chance. */
    void moveWumpus(double chance) {
        double[] next = new double[weights.length];
        double each = chance / tunnels;
        for (int room = 1; room < weights.length; room++) {
            if (weights[room] > 0) {
                next[room] += weights[room] * (1 - chance);
                for (int i = room * tunnels; i < (room + 1) * tunnels; i++) {
                    next[exits[i]] += weights[room] * each;
                }
            }
        }
        weights = next;
    }

    /** Returns how well this sample explains the clues: the weight of all its rooms. */
    double weight() {
        double sum = 0;
        for (double weight : weights) {
            sum += weight;
        }
        return sum;
    }

    /** Adds each room's weight to a running total. */
    void addTo(double[] total) {
        for (int room = 1; room < weights.length; room++) {
            total[room] += weights[room];
        }
    }

    /**
     * Adds the weights of the rooms within two tunnels to {@code total}. Each added room is marked with {@code stamp},
     * so that a room with two paths to it is added only once.
     */
    void addNear(int room, double[] total, int[] stamps, int stamp) {
        for (int i = room * tunnels; i < (room + 1) * tunnels; i++) {
            int first = exits[i];
            addOnce(first, total, stamps, stamp);
            for (int j = first * tunnels; j < (first + 1) * tunnels; j++) {
                addOnce(exits[j], total, stamps, stamp);
            }
        }
    }

    private void addOnce(int room, double[] total, int[] stamps, int stamp) {
        total[room] += stamps[room] == stamp ? 0 : weights[room];
        stamps[room] = stamp;
    }
}
