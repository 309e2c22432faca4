package wumpus.grid.agent;

import java.util.BitSet;
import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/**
 * Measures how likely a risky step is to lead to what the player needs next. Known pits and bats split the rooms
 * outside the safe region into areas. A step is worth the chance that its area holds what the player needs.
 */
final class Prospects {
    private final Journal journal;
    private final Belief belief;
    private final BitSet safeRegion = new BitSet();
    private final double[] areaChance;
    private double flightChance;

    Prospects(Journal journal, Belief belief, List<Position> region) {
        this.journal = journal;
        this.belief = belief;
        int size = journal.size();
        areaChance = new double[size * size];
        region.forEach(room -> safeRegion.set(room.index(size)));
        Pathfinder paths = new Pathfinder(size);
        BitSet done = new BitSet();
        for (int index = 0; index < areaChance.length; index++) {
            Position room = Position.numbered(index, size);
            if (!done.get(index) && mayPass(room)) {
                List<Position> area = paths.region(room, this::mayPass);
                double chance = 0;
                for (Position member : area) {
                    chance += goalChance(member);
                }
                for (Position member : area) {
                    done.set(member.index(size));
                    areaChance[member.index(size)] = chance;
                    flightChance += chance * (1 - belief.at(member).danger()) / (size * size - Rules.BATS);
                }
            }
        }
    }

    /** Tells whether a room is outside the safe region. */
    boolean isOutside(Position room) {
        return !safeRegion.get(room.index(journal.size()));
    }

    /** Returns the chance that a step into a room, or a flight from it, leads to the area that is needed. */
    double progressChance(Position room) {
        Odds odds = belief.at(room);
        return Math.max(0, 1 - odds.danger()) * areaChance[room.index(journal.size())] + odds.bats() * flightChance;
    }

    private boolean mayPass(Position room) {
        Odds odds = belief.at(room);
        return isOutside(room) && !Odds.isCertain(odds.pit() + odds.bats());
    }

    /** Returns the chance that a room holds what the player needs next: the gold, then the Wumpus, then the rope. */
    private double goalChance(Position room) {
        if (!journal.now().hasGold()) {
            return belief.at(room).gold();
        }
        if (journal.now().wumpusAlive()) {
            return belief.at(room).wumpus();
        }
        return room.equals(journal.rope()) ? 1 : 0;
    }
}
