package wumpus.grid.coach;

import java.time.LocalDate;
import java.util.Optional;
import java.util.function.Predicate;
import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.Layout;
import wumpus.grid.coach.proof.Grader;
import wumpus.grid.game.Deal;
import wumpus.grid.odds.Belief;
import wumpus.grid.player.GameOptions;
import wumpus.grid.player.Level;
import wumpus.grid.player.Player;
import wumpus.grid.player.Position;

/** Deals the kind of cave that a game's options ask for. Every release deals the same caves. */
public final class Dealer {
    private Dealer() {}

    /** Returns the first attempt at the cave of a seed. */
    public static Deal deal(int size, long seed, GameOptions options) {
        if (options.puzzle().isPresent()) {
            // Where the rules have been changed, no cave may ever fit. The odds say so at once.
            Belief.of(Deal.of(size, seed).start().journal()).at(new Position(0, 0));
            Optional<Level> level = Optional.of(options.puzzle().get().level());
            // A puzzle must also survive the hints, which take a sure shot as soon as there is one.
            return dealUntil(size, seed, layout -> Grader.level(layout).equals(level) && isGuessFree(layout));
        }
        return options.fair() ? dealUntil(size, seed, Dealer::isGuessFree) : Deal.of(size, seed);
    }

    /** Returns the seed of a day's puzzle: its date, as in 20270105. */
    public static long seedOf(LocalDate day) {
        return day.getYear() * 10_000L + day.getMonthValue() * 100L + day.getDayOfMonth();
    }

    /** Tells whether the AI wins a cave without a gamble. No dice are rolled on the way, so luck plays no part. */
    public static boolean isGuessFree(Layout layout) {
        Planner planner = new Planner();
        Player careful = journal -> planner.adviseSafely(journal).map(Advice::action);
        return Deal.first(layout, 0).start().play(careful, Long.MAX_VALUE).isWon();
    }

    private static Deal dealUntil(int size, long seed, Predicate<Layout> fits) {
        Dice dice = new SplitMix(seed);
        Layout layout;
        do {
            layout = Layout.deal(size, dice);
        } while (!fits.test(layout));
        return Deal.first(layout, seed);
    }
}
