package wumpus.grid.agent;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import wumpus.fit.ChoiceFitter;
import wumpus.fit.ChoiceFitter.Trial;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;

/**
 * Fits the weights in {@link Factor}, and prints them.
 *
 * <p>Each round plays games with the weights so far. At every gamble it replays the game once for each option, in the
 * same cave with the same dice, and notes which of them win. It then fits weights that pick the winners. The first round
 * starts from rough rules, so the result does not depend on the weights now in the source.
 */
public final class GambleFitter {
    /** Far from the seeds that the docs report on. */
    private static final long FIRST_SEED = 1_000_000_000_000L;

    private static final int ROUNDS = 4;
    private static final int GAMES = 400_000;
    private static final int[] SIZES = {4, 4, 4, 4, 4, 5, 6, 9};
    private static final int ACTION_LIMIT = 1_000;
    private static final Map<Factor, Double> ROUGH_RULES = Map.of(
            Factor.DEATH, -10.0,
            Factor.LOG_SURVIVAL, 2.0,
            Factor.LOG_PROGRESS, 1.0,
            Factor.FIRST_ARROW, -4.0,
            Factor.SECOND_ARROW, -4.0,
            Factor.LAST_ARROW, -14.0,
            Factor.FIRST_HITS, 6.0,
            Factor.SECOND_HITS, 6.0,
            Factor.LAST_HITS, 12.0);

    private final List<Factor> factors = List.of(Factor.values());
    private double[] weights = factors.stream()
            .mapToDouble(factor -> ROUGH_RULES.getOrDefault(factor, 0.0))
            .toArray();

    private GambleFitter() {}

    public static void main(String[] args) {
        new GambleFitter().run();
    }

    private void run() {
        List<List<Trial>> choices = new ArrayList<>();
        for (long round = 0; round < ROUNDS; round++) {
            long first = FIRST_SEED + round * GAMES;
            choices.addAll(LongStream.range(first, first + GAMES)
                    .parallel()
                    .mapToObj(seed -> trials(Deal.of(SIZES[(int) (seed % SIZES.length)], seed)))
                    .flatMap(List::stream)
                    .toList());
            weights = ChoiceFitter.fit(weights, choices);
            long wins = LongStream.range(FIRST_SEED - 400_000, FIRST_SEED)
                    .parallel()
                    .filter(seed -> playOn(Deal.of(4, seed).start(), new Planner()))
                    .count();
            System.out.printf(Locale.ROOT, "%d gambles: %.2f%% at size 4%n", choices.size(), wins / 4000.0);
        }
        factors.forEach(factor -> System.out.printf(Locale.ROOT, "%s(%.2f)%n", factor, weight(factor)));
    }

    /** Plays one game, and tries every option of every gamble in it. */
    private List<List<Trial>> trials(Deal deal) {
        List<List<Trial>> choices = new ArrayList<>();
        Game game = deal.start();
        Planner planner = new Planner();
        while (playSafely(game, planner)) {
            List<Gamble> options = planner.gambles(game.journal());
            List<Trial> choice = options.stream()
                    .map(option -> trial(deal, game.journal(), option))
                    .toList();
            if (choice.stream()
                    .anyMatch(trial -> trial.reward() != choice.get(0).reward())) {
                choices.add(choice);
            }
            take(Planner.best(options, this::weight), game, planner);
        }
        return choices;
    }

    private Trial trial(Deal deal, Journal sofar, Gamble option) {
        Game game = deal.start();
        sofar.from(1).forEach(page -> game.apply(page.lastAction()));
        Planner planner = new Planner();
        take(option, game, planner);
        float[] sizes = new float[factors.size()];
        option.factors().forEach((factor, size) -> sizes[factors.indexOf(factor)] = size.floatValue());
        return new Trial(sizes, playOn(game, planner) ? 1 : 0);
    }

    private boolean playOn(Game game, Planner planner) {
        while (playSafely(game, planner)) {
            take(Planner.best(planner.gambles(game.journal()), this::weight), game, planner);
        }
        return game.journal().isWon();
    }

    /** Plays while something is safe, and tells whether a gamble is then due. */
    private static boolean playSafely(Game game, Planner planner) {
        Journal journal = game.play(page -> planner.adviseSafely(page).map(Advice::action), ACTION_LIMIT);
        return !journal.isOver() && journal.turn() < ACTION_LIMIT;
    }

    private static void take(Gamble gamble, Game game, Planner planner) {
        while (!game.journal().now().room().equals(gamble.from())) {
            game.apply(planner.pursue(gamble, game.journal()).action());
        }
        game.apply(gamble.action());
    }

    private double weight(Factor factor) {
        return weights[factors.indexOf(factor)];
    }
}
