package wumpus.bsd.hunter;

/** An agent for one game of {@code wump}. It sees only the chart that the game's text has filled. */
interface Hunter {
    /** Chooses the next command. */
    Order decide(Chart chart);
}
