package wumpus.bsd.hunter.policy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.neural.Weights;

/**
 * Fits the weights of the {@link ValueFunction} against the built-in engine, and writes them over those in the source.
 *
 * <p>Each round plays games with the weights so far and a little noise in the choice, then fits the value of every
 * chosen plan's outlooks to what followed. What followed is measured by the odds of the later plans and not by their
 * luck, which takes out most of the variance. It starts from scratch, so the weights now in the source play no part.
 */
public final class ValueFitter {

    /** Far from the seeds that the docs report on. */
    private static final long FIRST_SEED = 1_000_000_000_000L;

    private static final int ROUNDS = 20;
    private static final int GAMES = 6_000;
    private static final int ROUNDS_REMEMBERED = 7;
    private static final double NOISE = 0.008;

    /** How far a target trusts what followed over the estimate made at the time. */
    private static final double TRUST = 0.7;

    private static final int ROWS = 33;
    private static final int STEPS = 20_000;
    private static final int BATCH = 128;
    private static final double RATE = 0.01;

    /** Starting too hopeful makes the first round try slow plans, such as luring, which it would otherwise never learn. */
    private static final double HOPEFUL_BASE = 1.5;

    /** A plan that was chosen and let the game go on, with the chance of winning that it turned out to leave. */
    private record Sample(Plan plan, double target) {}

    private final Dice sampler = new SplitMix(1);
    private final Weights weights =
            new Weights(List.of(Feature.values()), Map.of(Feature.BASE, HOPEFUL_BASE), ROWS, sampler);
    private final AtomicInteger wins = new AtomicInteger();

    private ValueFitter() {}

    public static void main(String[] args) throws IOException {
        new ValueFitter().run();
    }

    private void run() throws IOException {
        Deque<List<Sample>> remembered = new ArrayDeque<>();
        for (long round = 0; round < ROUNDS; round++) {
            long first = FIRST_SEED + round * GAMES;
            ValueFunction values = new ValueFunction(weights.network());
            remembered.add(LongStream.range(first, first + GAMES)
                    .parallel()
                    .mapToObj(seed -> play(seed, values))
                    .flatMap(List::stream)
                    .toList());
            System.out.printf(
                    Locale.ROOT, "Round %d: %.1f%% won with noise%n", round + 1, 100.0 * wins.getAndSet(0) / GAMES);
            // The early rounds play badly, and are soon forgotten.
            while (remembered.size() > Math.min(ROUNDS_REMEMBERED, 1 + round / 3)) {
                remembered.remove();
            }
            List<Sample> samples = remembered.stream().flatMap(List::stream).toList();
            weights.climb(
                    RATE,
                    STEPS,
                    slope -> IntStream.range(0, BATCH).forEach(i -> addSlope(slope, sampler.pick(samples))));
            weights.save(ValueFitter.class);
        }
    }

    /** Adds the slope that lowers the squared error on one sample. */
    private void addSlope(double[] slope, Sample sample) {
        ValueFunction values = new ValueFunction(weights.network());
        Plan plan = sample.plan();
        double goesOn = goesOn(plan) + 1e-9;
        double error = sample.target() - (plan.value(values) - plan.win()) / goesOn;
        for (Outlook outlook : plan.outlooks()) {
            double value = values.value(outlook);
            weights.addSlope(slope, outlook.features(), error * outlook.chance() / goesOn * value * (1 - value));
        }
    }

    private static double goesOn(Plan plan) {
        return plan.outlooks().stream().mapToDouble(Outlook::chance).sum();
    }

    /** Mostly the default cave, with a few others so that the weights hold there too. */
    private static Settings settings(long seed) {
        return switch ((int) (seed % 50)) {
            case 0, 1 -> Settings.DEFAULT.hardened();
            case 2 -> new Settings(50, 3, 3, 3, 5, false);
            default -> Settings.DEFAULT;
        };
    }

    private List<Sample> play(long seed, ValueFunction values) {
        Dice dice = new SplitMix(~seed);
        List<Plan> chosen = new ArrayList<>();
        List<Double> bestValues = new ArrayList<>();
        Hunter hunter = new BestHunter(plans -> {
            Map<Plan, Double> noisy = new LinkedHashMap<>();
            plans.forEach(plan ->
                    noisy.put(plan, plan.value(values) - NOISE * Math.log(-Math.log((1 + dice.below(9_999)) / 1e4))));
            chosen.add(Collections.max(noisy.entrySet(), Map.Entry.comparingByValue())
                    .getKey());
            bestValues.add(Plan.best(plans, values).value(values));
            return chosen.get(chosen.size() - 1);
        });
        try (Hunt hunt = new Hunt(new BuiltInLink(settings(seed), new SplitMix(seed)), Hunt.PATIENCE)) {
            wins.addAndGet(hunt.play(hunter, dice, Optional.empty()).loss().isEmpty() ? 1 : 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        List<Sample> samples = new ArrayList<>();
        double surprise = 0;
        for (int i = chosen.size() - 1; i > 0; i--) {
            double target = bestValues.get(i) + TRUST * surprise;
            Plan plan = chosen.get(i - 1);
            if (!plan.outlooks().isEmpty()) {
                samples.add(new Sample(plan, target));
            }
            surprise = plan.win() + goesOn(plan) * target - plan.value(values);
        }
        return samples;
    }
}
