package wumpus.bsd.engine;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import wumpus.chance.Dice;

/** The exits of every room. Rooms are numbered from 1. */
public final class Tunnels {
    private final List<List<Integer>> exits = new ArrayList<>();

    /** Digs a ring of two-way tunnels through all rooms, then adds random tunnels. About half of those are two-way. */
    public Tunnels(Settings settings, Dice dice) {
        int rooms = settings.rooms();
        int hop;
        do {
            hop = 1 + dice.below(rooms - 1);
        } while (!BigInteger.valueOf(hop).gcd(BigInteger.valueOf(rooms)).equals(BigInteger.ONE));
        for (int index = 0; index < rooms; index++) {
            exits.add(new ArrayList<>(List.of((index + hop) % rooms + 1, (index + rooms - hop) % rooms + 1)));
        }
        for (int room = 1; room <= rooms; room++) {
            while (from(room).size() < settings.tunnels()) {
                int other = 1 + dice.below(rooms);
                if (!from(room).contains(other)) {
                    from(room).add(other);
                    if (dice.chance(1, 2)
                            && from(other).size() < settings.tunnels()
                            && !from(other).contains(room)) {
                        from(other).add(room);
                    }
                }
            }
        }
        exits.forEach(Collections::sort);
    }

    /** Returns a room's exits, in ascending order. */
    public List<Integer> from(int room) {
        return exits.get(room - 1);
    }

    /** Tells whether one or two tunnels lead from a room to another. */
    public boolean withinTwo(int room, int other) {
        for (int next : from(room)) {
            if (next == other || from(next).contains(other)) {
                return true;
            }
        }
        return false;
    }
}
