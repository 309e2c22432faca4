package wumpus.bsd.hunter.belief;

import java.util.Arrays;

/**
 * For each room, the weight (unscaled probability) that some event happens and the Wumpus is in that room. A
 * distribution never changes.
 */
public final class Distribution {
    private final double[] joint;
    private final double total;

    /** Takes the weights by room, from 1, without copying them. */
    public Distribution(double[] joint) {
        this.joint = joint;
        double sum = 0;
        for (double chance : joint) {
            sum += chance;
        }
        total = sum;
    }

    /** Returns the weight of the event, summed over all rooms. */
    public double total() {
        return total;
    }

    /** Returns the chance that the Wumpus is in a room, given that the event happens. */
    public double chance(int room) {
        return total == 0 ? 0 : joint[room] / total;
    }

    /** Returns what is left when a part of this distribution is ruled out. */
    public Distribution without(Distribution part) {
        double[] rest = new double[joint.length];
        Arrays.setAll(rest, room -> Math.max(0, joint[room] - part.joint[room]));
        return new Distribution(rest);
    }

    /** Returns what is left when a share of one room's chance is ruled out. */
    public Distribution without(int room, double share) {
        double[] rest = joint.clone();
        rest[room] *= 1 - share;
        return new Distribution(rest);
    }
}
