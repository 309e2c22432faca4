package wumpus.grid.agent;

import java.util.BitSet;
import java.util.List;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;
import wumpus.grid.player.Rules;

/**
 * Where, beyond the rooms that she can walk safely, the things that she still needs may be. The rest of the cave falls
 * into pockets, cut apart by known pits and bats, and a step is worth as much as the pocket that it opens.
 */
final class Prospects {
    private final Journal journal;
    private final Belief belief;
    private final BitSet home = new BitSet();
    private final double[] ofPocket;
    private double ofFlight;

    /** Surveys the cave outside a safe region. */
    Prospects(Journal journal, Belief belief, List<Position> region) {
        this.journal = journal;
        this.belief = belief;
        int size = journal.size();
        ofPocket = new double[size * size];
        region.forEach(room -> home.set(room.index(size)));
        Pathfinder paths = new Pathfinder(size);
        BitSet surveyed = new BitSet();
        for (int index = 0; index < ofPocket.length; index++) {
            Position room = Position.numbered(index, size);
            if (!surveyed.get(index) && isOpen(room)) {
                List<Position> pocket = paths.region(room, this::isOpen);
                double promise = 0;
                for (Position member : pocket) {
                    promise += need(member);
                }
                for (Position member : pocket) {
                    surveyed.set(member.index(size));
                    ofPocket[member.index(size)] = promise;
                    ofFlight += promise * (1 - belief.at(member).danger()) / (size * size - Rules.BATS);
                }
            }
        }
    }

    /** Tells whether a room is outside the safe region. */
    boolean isBeyond(Position room) {
        return !home.get(room.index(journal.size()));
    }

    /** Returns the chance that a step into a room, or a flight from it, gets her into the pocket that she needs. */
    double ofStep(Position room) {
        Odds odds = belief.at(room);
        return Math.max(0, 1 - odds.danger()) * ofPocket[room.index(journal.size())] + odds.bats() * ofFlight;
    }

    private boolean isOpen(Position room) {
        Odds odds = belief.at(room);
        return isBeyond(room) && !Odds.isCertain(odds.pit() + odds.bats());
    }

    /** Returns the chance that a room holds what she needs next: the gold, then the Wumpus, then the rope. */
    private double need(Position room) {
        if (!journal.now().hasGold()) {
            return belief.at(room).gold();
        }
        if (journal.now().wumpusAlive()) {
            return belief.at(room).wumpus();
        }
        return room.equals(journal.rope()) ? 1 : 0;
    }
}
