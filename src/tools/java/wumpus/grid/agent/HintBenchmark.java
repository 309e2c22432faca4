package wumpus.grid.agent;

import java.util.Locale;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Action;

/** Measures the slowest advice at size 100: turn by turn, and asked for the first time late in a game. */
public final class HintBenchmark {
    private static final int GAMES = 500;

    private HintBenchmark() {}

    public static void main(String[] args) {
        long slowest = 0;
        long slowestCold = 0;
        for (int seed = 1; seed <= GAMES; seed++) {
            Game game = Deal.of(100, seed).start();
            Planner planner = new Planner();
            while (!game.journal().isOver()) {
                long start = System.nanoTime();
                Action action = planner.advise(game.journal()).action();
                slowest = Math.max(slowest, System.nanoTime() - start);
                game.apply(action);
            }
            long start = System.nanoTime();
            new Planner().advise(game.journal().before());
            slowestCold = Math.max(slowestCold, System.nanoTime() - start);
        }
        System.out.printf(
                Locale.ROOT,
                "slowest hint %.0f ms; slowest first hint at a last turn %.0f ms%n",
                slowest / 1e6,
                slowestCold / 1e6);
    }
}
