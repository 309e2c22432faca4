package wumpus.bsd.hunter.policy;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;

/** Measures, on one thread and the built-in engine, the time of a game and the slowest decision of each hunter. */
public final class HunterBenchmark {
    private HunterBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (Strategy strategy : List.of(Strategy.GREEDY, Strategy.BEST)) {
            measure("default", strategy, Settings.DEFAULT, 2_000);
            measure("-r 250", strategy, new Settings(250, 3, 3, 3, 5, false), 50);
        }
    }

    private static void measure(String cave, Strategy strategy, Settings settings, int games) throws IOException {
        AtomicLong slowest = new AtomicLong();
        int wins = 0;
        long start = System.nanoTime();
        for (int seed = 1; seed <= games; seed++) {
            Dice dice = new SplitMix(~seed);
            Hunter hunter = strategy.hunter(dice);
            Hunter timed = chart -> {
                long before = System.nanoTime();
                Order order = hunter.decide(chart);
                slowest.accumulateAndGet(System.nanoTime() - before, Math::max);
                return order;
            };
            try (Hunt hunt = new Hunt(new BuiltInLink(settings, new SplitMix(seed)), Hunt.PATIENCE)) {
                wins += hunt.play(timed, dice, Optional.empty()).loss().isEmpty() ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%-6s %-7s won %d of %d, %.1f ms a game, slowest decision %.0f ms%n",
                strategy,
                cave,
                wins,
                games,
                (System.nanoTime() - start) / 1e6 / games,
                slowest.get() / 1e6);
    }
}
