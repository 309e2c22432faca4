package wumpus.bsd.hunter.belief;

import java.util.ArrayList;
import java.util.List;

/** Where the Wumpus is, averaged over many samples of the cave, each weighted by how well it explains the clues. */
public final class WumpusOdds {
    private final List<CaveSample> samples;
    private final int rooms;
    private final Distribution distribution;

    /** The samples must not be changed afterwards. */
    WumpusOdds(List<CaveSample> samples, int rooms) {
        this.samples = samples;
        this.rooms = rooms;
        double[] weights = new double[rooms + 1];
        samples.forEach(sample -> sample.addTo(weights));
        distribution = new Distribution(weights);
    }

    /** Returns the weight of each room. The weights are on the same scale as those that {@link #after} gives. */
    public Distribution distribution() {
        return distribution;
    }

    public double chance(int room) {
        return distribution.chance(room);
    }

    /**
     * Returns how far to trust the samples, from 0 to 1. If 9 effective samples all agree, we expect them to be right 9
     * times in 10.
     */
    public double confidence() {
        double count = effectiveSamples();
        return count / (count + 1);
    }

    int sampleCount() {
        return samples.size();
    }

    /** Returns the effective sample size: how many samples of equal weight would tell as much. It is 0 if none fits. */
    double effectiveSamples() {
        double squares = 0;
        for (CaveSample sample : samples) {
            double weight = sample.weight();
            squares += weight * weight;
        }
        return squares == 0 ? 0 : distribution.total() * distribution.total() / squares;
    }

    /** Returns these odds with {@code count} more samples drawn. {@code clues} must be all the clues so far. */
    WumpusOdds with(int count, CaveSampler sampler, List<Clue> clues) {
        List<CaveSample> more = new ArrayList<>(samples);
        for (int i = 0; i < count; i++) {
            addIfPossible(sampler.sample(), clues, more);
        }
        return new WumpusOdds(more, rooms);
    }

    /** Returns the odds after some more clues. */
    public WumpusOdds after(List<? extends Clue> clues) {
        List<CaveSample> changed = new ArrayList<>(samples.size());
        for (CaveSample sample : samples) {
            addIfPossible(sample.copy(), clues, changed);
        }
        return new WumpusOdds(changed, rooms);
    }

    /** Returns the part of the distribution in which a hunter, alive in a room, would smell the Wumpus. */
    public Distribution smelledFrom(int room) {
        double[] weights = new double[rooms + 1];
        int[] lastAdded = new int[rooms + 1];
        for (int i = 0; i < samples.size(); i++) {
            samples.get(i).addNear(room, weights, lastAdded, i + 1);
        }
        weights[room] = 0;
        return new Distribution(weights);
    }

    private static void addIfPossible(CaveSample sample, List<? extends Clue> clues, List<CaveSample> samples) {
        for (Clue clue : clues) {
            clue.apply(sample);
        }
        if (sample.weight() > 0) {
            samples.add(sample);
        }
    }
}
