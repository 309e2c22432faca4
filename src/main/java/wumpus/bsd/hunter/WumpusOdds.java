package wumpus.bsd.hunter;

import java.util.ArrayList;
import java.util.List;

/** Where the Wumpus is, averaged over many sketches of the cave, each weighted by how well it explains the clues. */
final class WumpusOdds {
    private final List<Sketch> sketches;
    private final int rooms;
    private final Spread spread;

    /** Sums up sketches of a cave with so many rooms. They must not change afterwards. */
    WumpusOdds(List<Sketch> sketches, int rooms) {
        this.sketches = sketches;
        this.rooms = rooms;
        double[] weights = new double[rooms + 1];
        sketches.forEach(sketch -> sketch.addTo(weights));
        spread = new Spread(weights);
    }

    /** Returns the weight of each room. Weights can be compared with those of odds that derive from these. */
    Spread spread() {
        return spread;
    }

    /** Returns the chance that the Wumpus is in a room. */
    double chance(int room) {
        return spread.chance(room);
    }

    /** Tells whether any sketch explains the clues. */
    boolean isPossible() {
        return spread.total() > 0;
    }

    /** Returns the odds after some more clues. */
    WumpusOdds after(List<? extends Clue> clues) {
        List<Sketch> changed = new ArrayList<>(sketches.size());
        for (Sketch sketch : sketches) {
            Sketch copy = sketch.copy();
            for (Clue clue : clues) {
                clue.apply(copy);
            }
            changed.add(copy);
        }
        return new WumpusOdds(changed, rooms);
    }

    /** Returns the part of the spread in which a hunter, alive in a room, would smell the Wumpus. */
    Spread smelledFrom(int room) {
        double[] weights = new double[rooms + 1];
        int[] lastAdded = new int[rooms + 1];
        for (int i = 0; i < sketches.size(); i++) {
            sketches.get(i).addNear(room, weights, lastAdded, i + 1);
        }
        weights[room] = 0;
        return new Spread(weights);
    }
}
