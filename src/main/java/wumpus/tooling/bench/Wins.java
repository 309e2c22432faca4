package wumpus.tooling.bench;

import java.util.BitSet;
import java.util.stream.IntStream;
import wumpus.chance.Interval;

/**
 * The games of a series that one agent won. Agents are compared game by game (a paired comparison). In the
 * same caves both have similar luck, so their difference is more precise than their two intervals suggest.
 */
public final class Wins {
    private final BitSet won = new BitSet();

    /** Records whether a game was won, and returns the same outcome. */
    synchronized Outcome add(int game, Outcome outcome) {
        won.set(game, outcome.loss().isEmpty());
        return outcome;
    }

    synchronized boolean has(int game) {
        return won.get(game);
    }

    /** Returns this agent's win rate minus that of another, in games 0 to {@code games - 1}. */
    public Interval minus(Wins other, int games) {
        return Interval.paired(winsAlone(other, games), other.winsAlone(this, games), games);
    }

    private long winsAlone(Wins other, int games) {
        return IntStream.range(0, games)
                .filter(game -> has(game) && !other.has(game))
                .count();
    }
}
