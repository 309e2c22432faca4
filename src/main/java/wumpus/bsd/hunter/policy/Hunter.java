package wumpus.bsd.hunter.policy;

import wumpus.bsd.hunter.belief.Chart;
import wumpus.bsd.hunter.protocol.Order;

/** An agent for one game of {@code wump}. It sees only the chart, which is built from the game's text. */
public interface Hunter {
    /** Chooses the next command. */
    Order decide(Chart chart);
}
