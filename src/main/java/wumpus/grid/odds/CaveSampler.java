package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import wumpus.chance.Dice;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Picks random caves that fit the journal. Each is picked with its exact chance of being the real cave now. */
public final class CaveSampler {
    private final List<CaveCounter.Combination> combinations;
    /** The running total of the weights of the combinations. */
    private final double[] cumulative;

    private final List<List<Position>> roomsByClass;
    private final boolean wumpusAlive;

    CaveSampler(List<CaveCounter.Combination> combinations, List<List<Position>> roomsByClass, boolean wumpusAlive) {
        this.combinations = combinations;
        this.roomsByClass = roomsByClass;
        this.wumpusAlive = wumpusAlive;
        cumulative = new double[combinations.size()];
        Arrays.setAll(
                cumulative,
                i -> (i == 0 ? 0 : cumulative[i - 1]) + combinations.get(i).weight());
    }

    /** Returns, for each percept, the rooms of its source. The list is empty for a dead Wumpus and for taken gold. */
    public Map<Percept, List<Position>> sample(Dice dice) {
        int found = Arrays.binarySearch(cumulative, dice.fraction() * cumulative[cumulative.length - 1]);
        CaveCounter.Combination classes = combinations.get(found < 0 ? -found - 1 : found);
        List<Position> taken = new ArrayList<>();
        Map<Percept, List<Position>> cave = new EnumMap<>(Percept.class);
        cave.put(
                Percept.BREEZE,
                List.of(
                        take(classes.pits().first(), taken, dice),
                        take(classes.pits().second(), taken, dice)));
        cave.put(
                Percept.WINGS,
                List.of(
                        take(classes.bats().first(), taken, dice),
                        take(classes.bats().second(), taken, dice)));
        cave.put(Percept.GLIMMER, classes.gold() < 0 ? List.of() : List.of(take(classes.gold(), taken, dice)));
        cave.put(
                Percept.STENCH,
                wumpusAlive ? List.of(takeWumpusRoom(classes.wumpusWeights(), taken, dice)) : List.of());
        return cave;
    }

    private Position take(int roomClass, List<Position> taken, Dice dice) {
        Position room;
        do {
            room = dice.pick(roomsByClass.get(roomClass));
        } while (taken.contains(room));
        taken.add(room);
        return room;
    }

    private Position takeWumpusRoom(List<Double> weights, List<Position> taken, Dice dice) {
        // A weighted choice in one pass: each class replaces the choice with a chance of its weight over the total.
        int chosen = 0;
        double total = 0;
        for (int c = 0; c < weights.size(); c++) {
            int free = roomsByClass.get(c).size();
            for (Position room : taken) {
                free -= roomsByClass.get(c).contains(room) ? 1 : 0;
            }
            total += free * weights.get(c);
            chosen = dice.fraction() * total < free * weights.get(c) ? c : chosen;
        }
        return take(chosen, taken, dice);
    }
}
