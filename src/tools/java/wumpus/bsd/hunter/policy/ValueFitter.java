package wumpus.bsd.hunter.policy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.HuntResult;
import wumpus.bsd.hunter.StandIn;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.policy.PractisingHunter.Sample;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.neural.Adam;
import wumpus.neural.Weights;
import wumpus.transport.Link;

/**
 * Fits the weights of the {@link ValueFunction}, and overwrites its {@code weights.txt} in the source.
 *
 * <p>It plays a few games, moves the value of each position a little towards what happened next, and repeats. It does
 * not use the old weights, and every roll is seeded, so a run always gives the same result.
 */
public final class ValueFitter {
    /** Far from the seeds that the docs report on. */
    private static final long FIRST_SEED = 1_000_000_000_000L;

    private static final int GAMES = 360_000;
    /** In each {@code CYCLE} games, {@code OTHER_GAMES} use other caves or versions, so the weights work there too. */
    private static final int CYCLE = 100;

    private static final int OTHER_GAMES = 12;
    private static final int GAMES_A_ROUND = 50;
    private static final int GAMES_A_REPORT = 20_000;
    /**
     * About this many positions of a game are kept at most, so that one very long game does not outweigh many others.
     */
    private static final int SAMPLES_A_GAME = 16;

    private static final int HIDDEN = 128;
    private static final int ROWS = 49;
    private static final int USES_OF_A_SAMPLE = 6;
    private static final int BATCH = 256;
    private static final double RATE = 0.0007;
    /**
     * Values start too high, so that early games try slow plans such as luring. Otherwise these would never be learned.
     */
    private static final double HOPEFUL_BASE = 1.5;

    private final Dice sampler = new SplitMix(1);
    private final Weights weights = Weights.twoLayers(List.of(Feature.values()), HIDDEN, ROWS, HOPEFUL_BASE, sampler);
    private final ValueFunction values = new ValueFunction(weights.network());
    private final AtomicInteger wins = new AtomicInteger();

    private ValueFitter() {}

    public static void main(String[] args) throws IOException {
        new ValueFitter().run();
    }

    private void run() throws IOException {
        Adam adam = new Adam(weights.zeros());
        List<Sample> samples = new ArrayList<>();
        long made = 0;
        for (int played = GAMES_A_ROUND; played <= GAMES; played += GAMES_A_ROUND) {
            List<Sample> fresh = LongStream.range(FIRST_SEED + played - GAMES_A_ROUND, FIRST_SEED + played)
                    .parallel()
                    .mapToObj(this::play)
                    .flatMap(List::stream)
                    .toList();
            samples.addAll(fresh);
            made += fresh.size();
            // Only the latest third are kept, as the earlier games were played worse.
            samples.subList(0, (int) (samples.size() - Math.min(samples.size(), Math.max(fresh.size(), made / 3))))
                    .clear();
            for (int step = 0; step < USES_OF_A_SAMPLE * fresh.size() / BATCH; step++) {
                learn(
                        Stream.generate(() -> sampler.pick(samples))
                                .limit(BATCH)
                                .toList(),
                        adam,
                        RATE * (1 - 0.99 * played / GAMES));
            }
            if (played % GAMES_A_REPORT == 0) {
                List<double[]> positions = samples.subList(samples.size() - GAMES_A_REPORT, samples.size()).stream()
                        .map(sample -> sample.outcome().features())
                        .toList();
                System.out.printf(
                        Locale.ROOT,
                        "%,d games: %.1f%% of default games won with noise, %s%n",
                        played,
                        100.0 * wins.getAndSet(0) / GAMES_A_REPORT * CYCLE / (CYCLE - OTHER_GAMES),
                        weights.deadRows(positions));
                weights.save(ValueFitter.class);
            }
        }
    }

    /**
     * Takes one learning step, as if each feature were measured from its mean. Features are positive, so a plain step
     * would push all of a row's weights the same way. Its sum could then stay below zero, and it would stop learning.
     */
    private void learn(List<Sample> batch, Adam adam, double rate) {
        double[][] step = weights.slope(batch, this::addSlope);
        double[] means = new double[Feature.values().length];
        for (Sample sample : batch) {
            double[] values = sample.outcome().features();
            Arrays.setAll(means, k -> means[k] + values[k] / batch.size());
        }
        double[] base = step[0];
        for (int k = 1; k < means.length; k++) {
            for (int row = 0; row < base.length; row++) {
                step[k][row] -= means[k] * base[row];
            }
        }
        adam.toStep(step, rate);
        for (int k = 1; k < means.length; k++) {
            for (int row = 0; row < base.length; row++) {
                base[row] -= means[k] * step[k][row];
            }
        }
        weights.add(step);
    }

    /** Adds the slope that lowers the squared error on one sample. */
    private void addSlope(double[][] slope, Sample sample) {
        double estimate = values.value(sample.outcome());
        weights.addSlope(slope, sample.outcome().features(), (sample.target() - estimate) * estimate * (1 - estimate));
    }

    /** Plays one game. The seed decides the kind of cave and the version of wump. */
    private static HuntResult hunt(long seed, Hunter hunter, Dice dice) throws IOException {
        int turn = (int) (seed % CYCLE);
        Settings settings = switch (turn) {
            case 0, 1, 2 -> Settings.DEFAULT.hardened();
            case 3 -> new Settings(seed / CYCLE % 2 == 0 ? 100 : 40, 3, 3, 3, 5, false);
            case 4 -> new Settings(20, 2, 3, 3, 5, false);
            case 5, 6 -> new Settings(20, 5, 3, 3, 5, false);
            default -> Settings.DEFAULT;
        };
        Link link = switch (turn) {
            case 7 -> new StandIn(StandIn.Version.NETBSD, seed);
            case 8, 9 -> new StandIn(StandIn.Version.DRAGONFLY, seed);
            case 10, 11 -> new StandIn(StandIn.Version.DODECAHEDRON, seed);
            default -> new BuiltInLink(settings, new SplitMix(seed));
        };
        Experience experience = switch (turn) {
            case 7, 8, 9 -> new Experience(true, 0, 0);
            case 10, 11 -> new Experience(false, Experience.DEBIAN.quietMisses(), Experience.CONVINCING_CAVES);
            default -> Experience.DEBIAN;
        };
        try (Hunt hunt = new Hunt(link, Hunt.TIMEOUT)) {
            return hunt.play(hunter, experience, dice, Optional.empty());
        }
    }

    private List<Sample> play(long seed) {
        Dice dice = new SplitMix(~seed);
        PractisingHunter hunter = new PractisingHunter(values, dice);
        try {
            wins.addAndGet(hunt(seed, hunter, dice).loss().isEmpty() && seed % CYCLE >= OTHER_GAMES ? 1 : 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Sample> all = hunter.samples();
        List<Sample> kept = new ArrayList<>();
        for (Sample sample : all) {
            if (dice.below(all.size()) < SAMPLES_A_GAME) {
                kept.add(sample);
            }
        }
        return kept;
    }
}
