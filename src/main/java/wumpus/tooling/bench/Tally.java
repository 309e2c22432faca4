package wumpus.tooling.bench;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** The totals of some games. They do not depend on the order of the games, and take a fixed amount of memory. */
public final class Tally {
    private static final int LOST_GAMES_KEPT = 3;

    private final SortedMap<String, Long> losses = new TreeMap<>();
    private final TreeSet<Integer> firstLost = new TreeSet<>();
    private long games;
    private long wins;
    private long actions;
    private long actionsInWins;

    public synchronized void add(int game, Outcome outcome) {
        games++;
        actions += outcome.actions();
        if (outcome.loss().isEmpty()) {
            wins++;
            actionsInWins += outcome.actions();
        } else {
            losses.merge(outcome.loss().get(), 1L, Long::sum);
            keepIfEarly(game);
        }
    }

    /** Adds this tally to one that no other thread is using. */
    synchronized void addTo(Tally total) {
        total.games += games;
        total.wins += wins;
        total.actions += actions;
        total.actionsInWins += actionsInWins;
        losses.forEach((cause, count) -> total.losses.merge(cause, count, Long::sum));
        firstLost.forEach(total::keepIfEarly);
    }

    public synchronized long games() {
        return games;
    }

    public synchronized long wins() {
        return wins;
    }

    /** Returns the number of actions in all games. */
    synchronized long actions() {
        return actions;
    }

    /** Returns the mean number of actions in a game that was won, or 0 if none was. */
    synchronized double actionsPerWin() {
        return wins == 0 ? 0 : actionsInWins / (double) wins;
    }

    /** Returns the number of losses by cause, commonest first. */
    synchronized List<Map.Entry<String, Long>> losses() {
        return losses.entrySet().stream()
                .map(loss -> Map.entry(loss.getKey(), loss.getValue()))
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .toList();
    }

    /** Returns the numbers of the first few games that were lost. */
    public synchronized List<Integer> firstLost() {
        return List.copyOf(firstLost);
    }

    private void keepIfEarly(int game) {
        firstLost.add(game);
        if (firstLost.size() > LOST_GAMES_KEPT) {
            firstLost.pollLast();
        }
    }
}
