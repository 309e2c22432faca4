package wumpus.tooling.gridbench;

import wumpus.chance.Dice;
import wumpus.chance.SplitMix;
import wumpus.grid.agent.NaivePlayer;
import wumpus.grid.agent.Planner;
import wumpus.grid.agent.RandomPlayer;
import wumpus.grid.game.Deal;
import wumpus.grid.player.Player;

/** The built-in agents for the grid, named as in {@code bench --agent}. */
public enum GridAgent {
    BEST,
    NAIVE,
    RANDOM;

    /** The stream of random numbers for the agent. The game's random events use the streams from 1 up. */
    private static final long AGENT_STREAM = -2;

    /** Returns a player for one game. */
    Player player(Deal deal) {
        Dice dice = new SplitMix(SplitMix.derive(deal.seed(), AGENT_STREAM));
        return switch (this) {
            case BEST -> new Planner();
            case NAIVE -> new NaivePlayer(deal.layout().size(), dice);
            case RANDOM -> new RandomPlayer(dice);
        };
    }
}
