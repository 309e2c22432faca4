package wumpus.grid.odds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import wumpus.chance.Dice;
import wumpus.grid.player.Percept;
import wumpus.grid.player.Position;

/** Draws whole caves as they might be now, each as often as the exact odds say. */
public final class CaveSampler {
    private final List<CaveCounter.Combination> combinations;
    /** The weight of the combinations up to and including each. */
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

    /** Returns the rooms of what gives off each percept. A dead Wumpus and taken gold have none. */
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
        cave.put(Percept.STENCH, wumpusAlive ? List.of(lair(classes.lair(), taken, dice)) : List.of());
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

    private Position lair(List<Double> weights, List<Position> taken, Dice dice) {
        // Each class in turn takes the place of the choice so far, as often as its share of the weight so far.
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
