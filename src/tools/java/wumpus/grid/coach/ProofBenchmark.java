package wumpus.grid.coach;

import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import wumpus.grid.Caves;
import wumpus.grid.coach.proof.Prover;
import wumpus.grid.coach.proof.Rule;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.odds.Belief;
import wumpus.grid.odds.Odds;
import wumpus.grid.player.Direction;
import wumpus.grid.player.Journal;
import wumpus.grid.player.Position;

/**
 * Checks the prover against the exact odds in games of sizes 4 to 8. A third of the games start with random play, so
 * that they include misses and bats. The argument is the number of games. Then it times proofs at size 100.
 */
public final class ProofBenchmark {
    private static final int LARGE_GAMES = 60;

    private final Map<String, Long> counts = new TreeMap<>();

    private ProofBenchmark() {}

    public static void main(String[] args) {
        ProofBenchmark benchmark = new ProofBenchmark();
        for (int seed = 0; seed < Integer.parseInt(args[0]); seed++) {
            benchmark.check(seed);
        }
        benchmark.counts.forEach((what, count) -> System.out.printf(Locale.ROOT, "%,12d %s%n", count, what));
        long slowest = 0;
        for (int seed = 0; seed < LARGE_GAMES; seed++) {
            Game game = Deal.of(100, seed).start();
            Coach coach = new Coach();
            while (!game.journal().isOver()) {
                long start = System.nanoTime();
                Hint hint = coach.hint(game.journal());
                slowest = Math.max(slowest, System.nanoTime() - start);
                game.apply(hint.advice().action());
            }
            long start = System.nanoTime();
            new Coach().hint(game.journal().before());
            slowest = Math.max(slowest, System.nanoTime() - start);
        }
        System.out.printf(Locale.ROOT, "slowest hint with its proof at size 100: %.0f ms%n", slowest / 1e6);
    }

    private void check(int seed) {
        int size = 4 + seed % 5;
        Game game = Deal.of(size, seed).start();
        game.play(Caves.wanderer(seed), seed % 3 == 0 ? seed % 11 : 0);
        Coach coach = new Coach();
        while (!game.journal().isOver()) {
            Hint hint = coach.quickHint(game.journal());
            if (hint.isGamble()) {
                tryToProveTooMuch(game.journal(), hint.belief());
            } else {
                count(hint.proof()
                        .map(proof -> "proved by " + proof.rule()
                                + (proof.rule() == Rule.SILENCE
                                        ? ""
                                        : " on " + Math.min(6, proof.restsOn().size()) + " rooms"))
                        .orElse("safe advice NOT PROVED"));
            }
            game.apply(hint.advice().action());
        }
    }

    /**
     * Asks for proofs that must fail: that a risky room on the frontier is safe, or that an uncertain shot must hit.
     */
    private void tryToProveTooMuch(Journal journal, Belief belief) {
        Prover prover = new Prover();
        for (Position room : Position.all(journal.size())) {
            if (!belief.isSafe(room) && belief.bordersVisited(room)) {
                count(prover.safe(journal, room).isPresent() ? "FALSE PROOFS" : "false claims refused");
            }
        }
        for (Direction direction : Direction.ALL) {
            double hit = belief.hitChance(journal.room(), direction);
            if (hit > 0 && !Odds.isCertain(hit)) {
                count(
                        prover.mustHit(journal, journal.room(), direction).isPresent()
                                ? "FALSE PROOFS"
                                : "false claims refused");
            }
        }
    }

    private void count(String what) {
        counts.merge(what, 1L, Long::sum);
    }
}
