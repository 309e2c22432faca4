package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.List;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/** Turns observations into limits on what each room can hold. */
final class Evidence {
    private final int size;
    private final RoomClasses classes;
    private final List<Position> knownBats = new ArrayList<>();
    /** For each miss, the number of rooms that the Wumpus could flee to. */
    private final List<Integer> refuges = new ArrayList<>();
    /** The clues, as signature bits, that the pits and the bats must explain. */
    private int clues;

    private boolean goldTaken;
    private boolean wumpusAlive = true;

    /** Starts with everything possible in every room. */
    Evidence(int size) {
        this.size = size;
        classes = new RoomClasses(size, Signature.PIT | Signature.BATS | Signature.GOLD | Signature.wumpus(0));
    }

    /** Returns the rooms, sorted into classes. */
    RoomClasses classes() {
        return classes;
    }

    /** Returns the number of the present epoch, or of the one that the Wumpus died in. */
    private int epoch() {
        return refuges.size();
    }

    /** Counts the caves that fit, and returns the odds of each class. */
    Odds[] odds() {
        return new Census(classes, clues, refuges, goldTaken).odds(wumpusAlive);
    }

    /** Tells whether some cave that fits has none of a kind in the given rooms. */
    boolean allowsNone(int kind, List<Position> rooms) {
        RoomClasses supposed = new RoomClasses(classes);
        for (Position room : rooms) {
            supposed.forbid(room, kind);
        }
        return new Census(supposed, clues, refuges, goldTaken).total() > 0;
    }

    /** Learns from a shot at a living Wumpus, which did not end the game. */
    void shot(Position from, Direction direction, boolean hit) {
        List<Position> line = from.lineOfFire(direction, size);
        if (hit) {
            // The dead Wumpus stays in the count: its room cannot have held anything else.
            classes.confine(Signature.wumpus(epoch()), line);
            wumpusAlive = false;
            return;
        }
        for (Position room : line) {
            classes.forbid(room, Signature.wumpus(epoch()));
        }
        refuges.add(size * size - (goldTaken ? 6 : 7));
        classes.allowEverywhere(Signature.wumpus(epoch()));
    }

    /** Learns that a room holds bats. */
    void batsIn(Position room) {
        if (!knownBats.contains(room)) {
            knownBats.add(room);
            atLeastOne(Signature.FLAPPINGS, List.of(room));
        }
    }

    /** Learns that the gold was in a room, so the Wumpus has not been there. */
    void goldFrom(Position room) {
        goldTaken = true;
        classes.forbid(room, Signature.wumpusUpTo(epoch()));
    }

    /** Learns from standing in a room for the first time: what cannot move is or is not next to it. */
    void firstVisit(Position room, Percepts percepts) {
        List<Position> neighbours = room.neighbours(size);
        classes.forbid(room, Signature.PIT | Signature.BATS | Signature.GOLD);
        int absent = (percepts.breeze() ? 0 : Signature.PIT)
                | (percepts.wings() ? 0 : Signature.BATS)
                | (percepts.glimmer() ? 0 : Signature.GOLD);
        for (Position neighbour : neighbours) {
            classes.forbid(neighbour, absent);
        }
        if (percepts.breeze()) {
            atLeastOne(Signature.BREEZES, neighbours);
        }
        if (percepts.wings()) {
            atLeastOne(Signature.FLAPPINGS, neighbours);
        }
        if (percepts.glimmer()) {
            classes.confine(Signature.GOLD, neighbours);
        }
    }

    /** Learns from standing in a room while the Wumpus lives. */
    void sniff(Position room, boolean stench) {
        int wumpus = Signature.wumpus(epoch());
        if (stench) {
            classes.confine(wumpus, room.neighbours(size));
            return;
        }
        classes.forbid(room, wumpus);
        for (Position neighbour : room.neighbours(size)) {
            classes.forbid(neighbour, wumpus);
        }
    }

    private void atLeastOne(int field, List<Position> rooms) {
        int clue = Signature.unused(field, clues);
        clues |= clue;
        for (Position room : rooms) {
            classes.allow(room, clue);
        }
    }
}
