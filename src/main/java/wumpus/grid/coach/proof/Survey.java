package wumpus.grid.coach.proof;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import wumpus.grid.cave.Cave;
import wumpus.grid.cave.EventKind;
import wumpus.grid.cave.Layout;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percepts;
import wumpus.grid.player.Position;

/**
 * Visits the rooms of a cave and collects its {@link Facts}, to find its difficulty. Unlike a player, it jumps straight
 * to each room.
 */
final class Survey {
    /** A shot, and the room that it is fired from. */
    record Shot(Position from, Direction direction) {}

    private final Cave cave;
    private final List<Position> gold;
    private final List<Position> wumpus;
    private final Facts facts;
    private final List<Position> visited = new ArrayList<>();

    /** The numbers of the rooms that are next to a visited one, and not yet entered. */
    private final BitSet frontier = new BitSet();

    /** Starts at the rope. */
    Survey(Layout layout) {
        this(layout, new Facts(layout.size()));
        enter(layout.start());
    }

    /** Goes on from some facts, which it adds to. The layout says where everything is now. */
    Survey(Layout layout, Facts facts) {
        this.facts = facts;
        cave = new Cave(layout);
        gold = layout.rooms(EventKind.GOLD);
        wumpus = layout.rooms(EventKind.WUMPUS);
        facts.visitedRooms().forEach(this::addVisit);
    }

    Facts facts() {
        return facts;
    }

    /** Enters each room that is now next to a visited one, unless it is unsafe. Tells whether there was any. */
    boolean enterAllBut(BitSet unsafe) {
        BitSet safe = (BitSet) frontier.clone();
        safe.andNot(unsafe);
        for (Position room : facts.toRooms(safe)) {
            enter(room);
        }
        return !safe.isEmpty();
    }

    /** Returns the first shot from a visited room that must hit. */
    Optional<Shot> sureShot(Deduction known) {
        for (Position from : visited) {
            for (Direction direction : Direction.ALL) {
                if (known.mustHit(from, direction)) {
                    return Optional.of(new Shot(from, direction));
                }
            }
        }
        return Optional.empty();
    }

    private void enter(Position room) {
        // The facts ignore a stench after the kill and a glimmer after the gold, so the cave need not change.
        Percepts percepts = cave.perceptsAt(room);
        if (wumpus.contains(room)) {
            // Only a dead Wumpus lets the player in, so the lack of a stench here says nothing.
            facts.enterWithoutSmelling(room, percepts, false);
        } else {
            facts.enter(room, percepts, gold.contains(room));
        }
        addVisit(room);
    }

    private void addVisit(Position room) {
        visited.add(room);
        frontier.clear(room.index(cave.size()));
        for (Position next : room.neighbours(cave.size())) {
            if (!facts.visited(next)) {
                frontier.set(next.index(cave.size()));
            }
        }
    }
}
