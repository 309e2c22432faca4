package wumpus.grid.agent;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.LongStream;
import wumpus.chance.SplitMix;
import wumpus.grid.game.Deal;
import wumpus.grid.game.Game;
import wumpus.grid.player.Journal;
import wumpus.neural.ChoiceFitter;
import wumpus.neural.ChoiceFitter.Trial;
import wumpus.neural.Weights;

/**
 * Fits the weights of the {@link Feature}s, and overwrites their {@code weights.txt} in the source.
 *
 * <p>Each round plays games with the current weights. At every gamble it replays the game once for each option, in the
 * same cave with the same dice, and records which options win. It then fits weights that pick the winners. The first
 * round starts from rough rules, so the result does not depend on the old weights.
 */
public final class GambleFitter {
    /** Far from the seeds that the docs report on. */
    private static final long FIRST_SEED = 1_000_000_000_000L;

    private static final int ROUNDS = 3;
    private static final int GAMES = 450_000;
    private static final int ROWS = 17;
    private static final int STEPS_A_ROUND = 20_000;
    private static final int[] SIZES = {4, 4, 4, 4, 4, 5, 6, 9};
    private static final int ACTION_LIMIT = 1_000;
    private static final Map<Feature, Double> ROUGH_RULES = Map.of(
            Feature.DEATH, -10.0,
            Feature.LOG_SURVIVAL, 2.0,
            Feature.LOG_PROGRESS, 1.0,
            Feature.FIRST_ARROW, -4.0,
            Feature.SECOND_ARROW, -4.0,
            Feature.LAST_ARROW, -14.0,
            Feature.FIRST_HITS, 6.0,
            Feature.SECOND_HITS, 6.0,
            Feature.LAST_HITS, 12.0);

    private final Weights weights = Weights.oneLayer(List.of(Feature.values()), ROUGH_RULES, ROWS, new SplitMix(1));

    private GambleFitter() {}

    public static void main(String[] args) throws IOException {
        new GambleFitter().run();
    }

    private void run() throws IOException {
        List<List<Trial>> choices = new ArrayList<>();
        for (long round = 0; round < ROUNDS; round++) {
            long first = FIRST_SEED + round * GAMES;
            choices.addAll(LongStream.range(first, first + GAMES)
                    .parallel()
                    .mapToObj(seed -> trials(Deal.of(SIZES[(int) (seed % SIZES.length)], seed)))
                    .flatMap(List::stream)
                    .toList());
            ChoiceFitter.fit(weights, choices, STEPS_A_ROUND * (int) (round + 1));
            weights.save(GambleFitter.class);
            long wins = LongStream.range(FIRST_SEED - 400_000, FIRST_SEED)
                    .parallel()
                    .filter(seed -> playOn(Deal.of(4, seed).start(), new Planner()))
                    .count();
            System.out.printf(Locale.ROOT, "%d gambles: %.2f%% at size 4%n", choices.size(), wins / 4000.0);
        }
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
            take(Planner.best(options, weights.network()), game, planner);
        }
        return choices;
    }

    private Trial trial(Deal deal, Journal sofar, Gamble option) {
        Game game = deal.start();
        sofar.from(1).forEach(page -> game.apply(page.lastAction()));
        Planner planner = new Planner();
        take(option, game, planner);
        return new Trial(option.features(), playOn(game, planner) ? 1 : 0);
    }

    private boolean playOn(Game game, Planner planner) {
        while (playSafely(game, planner)) {
            take(Planner.best(planner.gambles(game.journal()), weights.network()), game, planner);
        }
        return game.journal().isWon();
    }

    /** Plays safe actions while there are any. Returns true if the game goes on and needs a gamble. */
    private static boolean playSafely(Game game, Planner planner) {
        Journal journal = game.play(page -> planner.adviseSafely(page).map(Advice::action), ACTION_LIMIT);
        return !journal.isOver() && journal.turn() < ACTION_LIMIT;
    }

    private static void take(Gamble gamble, Game game, Planner planner) {
        while (!game.journal().room().equals(gamble.from())) {
            game.apply(planner.pursue(gamble, game.journal()).action());
        }
        game.apply(gamble.action());
    }
}
