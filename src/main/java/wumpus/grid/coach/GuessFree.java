package wumpus.grid.coach;

import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.agent.Advice;
import wumpus.grid.agent.Planner;
import wumpus.grid.cave.Layout;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Player;

/** Caves that can be won by entering only rooms proven safe, and firing one arrow proven to hit. */
public final class GuessFree {
    private GuessFree() {}

    /** Tells whether the AI wins a cave without a gamble. No dice are rolled on the way, so luck plays no part. */
    public static boolean test(Layout layout) {
        Planner planner = new Planner();
        Player careful = journal -> planner.adviseSafely(journal).map(Advice::action);
        return Deal.first(layout, 0).start().play(careful, Long.MAX_VALUE).isWon();
    }

    /** Deals from a seed until a cave is guess-free: about six tries at size 4, and fewer at any other. */
    public static Deal deal(int size, long seed) {
        Dice dice = new SplitMix(seed);
        Layout layout;
        do {
            layout = Layout.deal(size, dice);
        } while (!test(layout));
        return Deal.first(layout, seed);
    }
}
