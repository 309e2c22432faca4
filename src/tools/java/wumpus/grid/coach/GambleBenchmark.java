package wumpus.grid.coach;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Percept;

/** Times how long the coach takes to judge a gamble in a new JVM, or compares its stated chances with real wins. */
public final class GambleBenchmark {
    private static final int GAMBLES = 5_000;
    private static final long FIRST_SEED = 500_000_000;
    private static final int[] SIZES = {4, 4, 4, 5, 6};

    /** The stated chance of winning after a gamble, and 1 or 0 for whether the game was won. */
    private record Gamble(double stated, double won) {}

    private GambleBenchmark() {}

    public static void main(String[] args) throws IOException {
        if (args.length == 2) {
            System.out.println(millisToJudge(Integer.parseInt(args[0]), Integer.parseInt(args[1])));
        } else if (args[0].equals("time")) {
            for (int size : List.of(4, 6, 8, 10)) {
                List<Long> times = new ArrayList<>();
                for (int launch = 0; launch < 7; launch++) {
                    Process fresh = new ProcessBuilder(
                                    ProcessHandle.current().info().command().orElseThrow(),
                                    "-cp",
                                    System.getProperty("java.class.path"),
                                    GambleBenchmark.class.getName(),
                                    "" + size,
                                    "" + 100 * launch)
                            .start();
                    times.add(Long.valueOf(fresh.inputReader().readLine()));
                }
                Collections.sort(times);
                System.out.println(
                        "size " + size + ": median " + times.get(3) + " ms, slowest " + times.get(6) + " ms");
            }
        } else {
            calibrate();
        }
    }

    /** Times the slowest kind of answer: two gambles played out from the first room of a game. */
    private static long millisToJudge(int size, int firstSeed) {
        for (long seed = firstSeed; ; seed++) {
            Game game = Deal.of(size, seed).start();
            if (game.journal().now().percepts().has(Percept.BREEZE)) {
                Review review = Review.of(game.apply(Action.shoot(Direction.NORTH)));
                long start = System.nanoTime();
                new Coach().judge(review, review.risks().get(0));
                return (System.nanoTime() - start) / 1_000_000;
            }
        }
    }

    /** Uses only one gamble from each game (the first, second or third), so that the results are independent. */
    private static void calibrate() {
        List<Gamble> gambles = new ArrayList<>();
        for (long seed = FIRST_SEED; gambles.size() < GAMBLES; seed++) {
            Game game = Deal.of(SIZES[(int) (seed % SIZES.length)], seed).start();
            Planner planner = new Planner();
            double stated = -1;
            for (long skip = seed % 3; !game.journal().isOver(); ) {
                Advice advice = planner.advise(game.journal());
                if (advice.purpose() == Advice.Purpose.GAMBLE
                        && advice.place().equals(game.journal().room())
                        && skip-- == 0) {
                    stated = new Coach().hint(game.journal()).winChance().orElseThrow();
                }
                game.apply(advice.action());
            }
            if (stated >= 0) {
                gambles.add(new Gamble(stated, game.journal().isWon() ? 1 : 0));
            }
        }
        gambles.sort(Comparator.comparingDouble(Gamble::stated));
        for (int fifth = 0; fifth < 5; fifth++) {
            List<Gamble> part = gambles.subList(fifth * GAMBLES / 5, (fifth + 1) * GAMBLES / 5);
            System.out.printf(
                    Locale.ROOT,
                    "stated %.0f to %.0f%%: mean %.1f%%, won %.1f%%%n",
                    100 * part.get(0).stated(),
                    100 * part.get(part.size() - 1).stated(),
                    100 * mean(part, Gamble::stated),
                    100 * mean(part, Gamble::won));
        }
    }

    private static double mean(List<Gamble> gambles, ToDoubleFunction<Gamble> value) {
        return gambles.stream().mapToDouble(value).average().orElseThrow();
    }
}
