package wumpus.bsd.hunter.policy;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import wumpus.bsd.engine.BuiltInLink;
import wumpus.bsd.engine.Settings;
import wumpus.bsd.hunter.Hunt;
import wumpus.bsd.hunter.HuntResult;
import wumpus.bsd.hunter.StandIn;
import wumpus.bsd.hunter.belief.Experience;
import wumpus.bsd.hunter.protocol.Order;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.transport.Link;

/**
 * Measures the hunters on one thread: wins, time for a game, the slowest decision, and how often shots hit compared
 * with their stated chance. The arguments are the number of games, then any of default, r250, t2, t5, hard and the
 * names in {@code StandIn.Version}.
 */
public final class HunterBenchmark {
    private static final long FIRST_SEED = 500_000_000;
    private static final Map<String, Settings> CAVES = Map.of(
            "default", Settings.DEFAULT,
            "r250", new Settings(250, 3, 3, 3, 5, false),
            "t2", new Settings(20, 2, 3, 3, 5, false),
            "t5", new Settings(20, 5, 3, 3, 5, false),
            "hard", Settings.DEFAULT.hardened());
    private static final Pattern STATED = Pattern.compile("has (\\d+)% to hit");

    private final long[] shots = new long[5];
    private final long[] stated = new long[5];
    private final long[] hits = new long[5];
    private int latestFifth;
    private long slowest;

    private HunterBenchmark() {}

    public static void main(String[] args) throws IOException {
        for (String cave : List.of(args).subList(1, args.length)) {
            for (Strategy strategy : List.of(Strategy.BEST, Strategy.GREEDY)) {
                new HunterBenchmark().measure(cave, strategy, Integer.parseInt(args[0]));
            }
        }
    }

    private void measure(String cave, Strategy strategy, int games) throws IOException {
        Map<String, Integer> results = new TreeMap<>();
        Experience experience = CAVES.containsKey(cave) ? Experience.DEBIAN : Experience.NONE;
        long start = System.nanoTime();
        for (long seed = FIRST_SEED; seed < FIRST_SEED + games; seed++) {
            Dice dice = new SplitMix(~seed);
            Link link = CAVES.containsKey(cave)
                    ? new BuiltInLink(CAVES.get(cave), new SplitMix(seed))
                    : new StandIn(StandIn.Version.valueOf(cave), seed);
            try (Hunt hunt = new Hunt(link, Hunt.TIMEOUT)) {
                HuntResult result = hunt.play(watched(strategy.hunter(dice)), experience, dice, Optional.empty());
                experience = result.experience();
                results.merge(result.loss().orElse("won"), 1, Integer::sum);
                hits[latestFifth] += result.loss().isEmpty() ? 1 : 0;
            }
        }
        System.out.printf(
                Locale.ROOT,
                "%-6s %s: %.2f%% %s, %.1f ms a game, slowest decision %.0f ms%n",
                strategy,
                cave,
                100.0 * results.getOrDefault("won", 0) / games,
                results,
                (System.nanoTime() - start) / 1e6 / games,
                slowest / 1e6);
        for (int fifth = 0; fifth < shots.length && strategy == Strategy.BEST; fifth++) {
            System.out.printf(
                    Locale.ROOT,
                    "  %d shots stated at %.1f%% hit %.1f%%%n",
                    shots[fifth],
                    stated[fifth] / (double) shots[fifth],
                    100.0 * hits[fifth] / shots[fifth]);
        }
    }

    private Hunter watched(Hunter hunter) {
        return chart -> {
            long before = System.nanoTime();
            Order order = hunter.decide(chart);
            slowest = Math.max(slowest, System.nanoTime() - before);
            Matcher chance = STATED.matcher(order.reason());
            if (order.isShot() && chance.find()) {
                int percent = Integer.parseInt(chance.group(1));
                latestFifth = Math.min(4, percent / 20);
                shots[latestFifth]++;
                stated[latestFifth] += percent;
            }
            return order;
        };
    }
}
