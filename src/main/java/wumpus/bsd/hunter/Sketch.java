package wumpus.bsd.hunter;

import java.util.Arrays;

/** One guess at every tunnel of the cave, with the exact weight of the Wumpus being in each room if it is right. */
final class Sketch {
    private final int[][] exits;
    private double[] weights;

    /** Starts with the Wumpus equally likely anywhere. The exits are indexed by room, from 1, and are not copied. */
    Sketch(int[][] exits) {
        this.exits = exits;
        weights = new double[exits.length];
        Arrays.fill(weights, 1, weights.length, 1);
    }

    /** Returns a sketch that can change without changing this one. */
    Sketch copy() {
        Sketch copy = new Sketch(exits);
        copy.weights = weights.clone();
        return copy;
    }

    /** Keeps only the rooms within two tunnels of one, or only the others. */
    void sniff(int room, boolean stench) {
        double[] near = new double[weights.length];
        for (int first : exits[room]) {
            near[first] = weights[first];
            for (int second : exits[first]) {
                near[second] = weights[second];
            }
        }
        for (int other = 1; other < weights.length; other++) {
            weights[other] = stench ? near[other] : weights[other] - near[other];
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
        for (int first : exits[room]) {
            addOnce(first, total, stamps, stamp);
            for (int second : exits[first]) {
                addOnce(second, total, stamps, stamp);
            }
        }
    }

    private void addOnce(int room, double[] total, int[] stamps, int stamp) {
        total[room] += stamps[room] == stamp ? 0 : weights[room];
        stamps[room] = stamp;
    }
}
