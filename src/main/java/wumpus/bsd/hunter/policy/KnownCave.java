package wumpus.bsd.hunter.policy;

import java.util.Arrays;
import java.util.BitSet;
import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.belief.Room;

/** The known tunnels as plain arrays, to make comparing plans fast. Arrays of chances are indexed by room number. */
final class KnownCave {
    private final int tunnels;
    private final int[][] exits;
    private final int[][] withinTwo;

    KnownCave(Chart chart) {
        tunnels = chart.banner().tunnels();
        exits = new int[chart.rooms().size() + 1][];
        withinTwo = new int[exits.length][];
        for (Room room : chart.rooms()) {
            exits[room.number()] = new int[room.tunnels().size()];
            Arrays.setAll(exits[room.number()], room.tunnels()::get);
        }
    }

    /** Returns the chance that the Wumpus is within two known tunnels of a room. */
    double smelledFrom(int room, double[] chances) {
        if (withinTwo[room] == null) {
            BitSet near = new BitSet();
            for (int first : exits[room]) {
                near.set(first);
                for (int second : exits[first]) {
                    near.set(second);
                }
            }
            near.clear(room);
            withinTwo[room] = near.stream().toArray();
        }
        double chance = 0;
        for (int near : withinTwo[room]) {
            chance += chances[near];
        }
        return chance;
    }

    /** Returns roughly where the Wumpus would be after a move. An unknown tunnel is taken to lead to any room. */
    double[] afterMove(double[] chances) {
        double[] next = new double[chances.length];
        double anywhere = 0;
        for (int room = 1; room < chances.length; room++) {
            double each = chances[room] / tunnels;
            anywhere += each * (tunnels - exits[room].length);
            for (int exit : exits[room]) {
                next[exit] += each;
            }
        }
        for (int room = 1; room < chances.length; room++) {
            next[room] += anywhere / (chances.length - 1);
        }
        return next;
    }
}
